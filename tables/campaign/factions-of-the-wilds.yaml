factions:
  - name: the Unpaid Companies
    tone: wry
    never: [glacier, islet, salt-flat]
    members: soldier
    member: unpaid pikeman
    special: Strikes first against a charge. A whole file will change sides for <price 20> a head, cash down.
    cast: {town: settlement, mark: landmark, beasts: lair, neighbour: settlement}
    seen: Mercenaries in patched orange, who won a war for a prince who then died. They keep the district clear of raiders, unasked, and add it to the bill.
    leader: <leader> was the paymaster, was elected at swordpoint, and will be hanged by the men if the money does not come.
    want: Six years' back pay, from anyone who can be said to have benefited.
    quarrel: <rival> have been luring their sergeants away with cash. The Companies want to know where that cash is kept, and will split it evenly.
    offer: A tenth of whatever is collected for presenting their bill of <coins 2000> to <town.ruler> at <town>.
    seat:
      name: Camp Arrears
      seen: A marching camp has stood so long that the tents have chimneys. The sum owed is shown over the gate on wooden tiles, changed daily.
    says: There's soldiers camped <here.way>, by <here.landmark>. They saved my flock from wolves and then sent me an invoice.
    fact: True. <us> bill everyone, and are losing patience.
    steps:
      - {deed: "<us> stop patrolling for <town>, to show what they were worth. This suits <beasts>, who move nearer to the farms.", sign: "Sheep are being lost to <beasts.many>, while men in orange watch and take notes. <town.name> has been sent the figures.", effects: {move: <beasts>}}
      - {deed: "<us> take six hostages from <town>, and hold them at <mark>.", sign: "Six families in <town.name> have each received a wooden tile with a number on it."}
      - {deed: "<us> shut the road at <neighbour>, having calculated that they own it.", sign: "Pikemen are camped across the road at <neighbour.name>. They will move for six years' back pay.", effects: {close: <neighbour>}}
      - {deed: "<us> send out foragers round <town>, with receipt books.", sign: "Barefoot soldiers are taking the hens round <town.name>, and deducting them.", effects: {roam: <town>}}
      - {deed: "The ruler of <neighbour> is induced to sign the bill of <us>, and is thrown out by those who would have to pay it.", sign: "<neighbour.name> has a new ruler, who says that the old one's signature was not binding.", effects: {depose: <neighbour>}}
      - {deed: "<us> hang <leader>, and move into <town> to collect in kind.", sign: "<us> have hanged their paymaster and taken <town.name>. Every kitchen has four soldiers in it.", effects: {kill: <leader>, take: <town>}}
    agents:
      - A corporal of <us> is selling his kit one piece at a time, and is down to a helmet and a towel.
      - <us> have posted this settlement's share of their bill. Someone has paid <coins 2> and been given a receipt.
      - A sergeant of <us> has married here, and will pay <coins 30> to be reported dead.
    signs:
      - A raider's skull sits on a stake, with a price ticket.
      - A sentry box has been built of shields, and a bean plant trained up it.
      - A pit holds sixty boots, all worn through and resoled with playing cards.
    doing: [Dicing for one another's back pay, Drilling perfectly in bare feet, Itemising a dead wolf]
    clues: [An orange rag, A promissory note used as a pipe spill]
    fresh-clues: [A marching song about money, A drum with a patched skin]
  - name: the Ratepaying Goblins
    tone: wry
    never: [glacier, islet]
    members: goblin
    member: goblin ratepayer
    special: Attacks one at a time, in the order of the queue, until somebody pushes in. Then all attack that person.
    cast: {town: settlement, mark: landmark, neighbour: settlement, envoy: person}
    seen: Goblins in stolen hats, who have noticed that townspeople are seldom massacred and resolved to become some. They have a mayor, a queue and a tax, and understand none of them.
    leader: <leader> took the name from a gravestone, reads a little, and is far cleverer than the hat suggests.
    want: A town charter, sealed by a human ruler, making it murder to kill them.
    quarrel: <rival> still pay a bounty on goblin ears. The goblins want the money traced and stolen, since they have been told that this is called a lawsuit.
    offer: <coins 150> in mixed spoons to escort their ambassador into <town>, through dinner, and out alive.
    seat:
      name: Proper Town
      seen: A street of painted house fronts is propped up with poles. Goblins live in burrows behind them, and come round to go in by the doors.
    says: Go <here.way> to <here.landmark> and a goblin will wish you good morning. At any hour. Don't laugh, they bite.
    fact: True. <us> are trying to be respectable.
    steps:
      - {deed: "<us> hold a market at <mark>, and go about collecting things to sell in it.", sign: "Goblins near <town.name> are selling travellers their own lost property, some of it still warm.", effects: {roam: <mark>}}
      - {deed: "<us> steal the things that make <town> a town.", sign: "<town.name> has lost its signboards, its scales and its shop counters. Prices have doubled in the confusion.", effects: {dear: <town>}}
      - {deed: "<us> hear that towns have roadworks, and hold some at <neighbour>.", sign: "Goblins have dug a hole in the road at <neighbour.name>, and are standing round it.", effects: {close: <neighbour>}}
      - {deed: "<envoy> of <town> agrees to carry the petition of <us>, and is shot in the dusk for wearing one of their hats.", sign: "A friend of the goblins has been shot by mistake at <town.name>. Two hundred came to the funeral, and queued.", effects: {kill: <envoy>}}
      - {deed: "<us> pay the rates on a pigsty in <neighbour>, and all vote from it. The ruler loses.", sign: "<neighbour.name> has a new ruler, chosen by goblins for having the tallest hat.", effects: {depose: <neighbour>}}
      - {deed: "<us> are refused their charter, and take <town>, which already has one.", sign: "Goblins have captured <town.name>, one at a time. They have asked the people to stay on and show them how it works.", effects: {take: <town>}}
    agents:
      - Two of <us> in one long coat have rented a room here. Everyone knows, but they pay on time.
      - A tinker sells hats to <us> at <coins 10> each, and is afraid of what they will do when fashions change.
      - One of <us> sits in the stocks by choice, taking notes.
    signs:
      - A milestone has been set up with a 7 on it. So has the next, ten yards on.
      - A scarecrow guards a tidy row of planted sausages.
      - Six feet of excellent pavement begin and end nowhere.
    doing: [Queuing behind a rock, Practising handshakes, Fining one another]
    clues: [A hat with ear holes cut in it, A receipt that is only scribble]
    fresh-clues: [Shrill voices remarking on the weather, Small footprints in shoes on the wrong feet]
  - name: the Deep Claimants
    tone: plain
    never: [glacier, islet, wet]
    members: dwarf
    member: deep claimant
    special: Knows what lies under any floor. Given a round, can drop ten feet of it into the hole beneath.
    cast: {town: settlement, deep: dungeon, neighbour: settlement, beasts: lair, surveyor: person}
    seen: Dwarves with brass plumb bobs in their beards, who hold that human ownership stops at the depth of a grave. Their galleries run under half the district.
    leader: <leader> has been on the surface nine years, and has sworn not to sleep under stone until it is the stone of home.
    want: To find their grandparents' sealed hall before the last dwarf who remembers the password dies.
    quarrel: <rival> have an old survey that shows the hall, and keep it at <rival.seat>. They mean to get there first.
    offer: <coins 200> for a measured plan of the first floor of <deep>.
    seat:
      name: the Ninth Shaft
      seen: A winding wheel turns above a spoil heap. Eight older shafts lie round it, each capped with a slab and the names of those it killed.
    says: Dwarves are digging <here.way>, at <here.landmark>. My cousin's well ran dry the week they came.
    fact: True. <us> are tunnelling for a lost hall.
    steps:
      - {deed: "<us> drive a gallery under <town>, and drain its wells.", sign: "Buckets in <town.name> come up full of grey slurry. Water is carted in, and everything costs double.", effects: {dear: <town>}}
      - {deed: "<us> sink trial shafts all round <deep>, and guard them.", sign: "Dwarves are screwing brass claim plates to the rocks beyond <neighbour.name>, and turning people off.", effects: {roam: <deep>}}
      - {deed: "A gallery of <us> falls in under the road at <neighbour>.", sign: "Sixty yards of the road at <neighbour.name> have dropped out of sight, with a cart on them.", effects: {close: <neighbour>}}
      - {deed: "<us> break into the home of <beasts> from below, and leave none alive.", sign: "Dwarves have come into <town.name> to have their wounds sewn. They killed a whole den of <beasts.many>, and say that it was in the way.", effects: {clear: <beasts>}}
      - {deed: "<us> dig day and night, without props. Their surveyor, <surveyor>, warns <town> of it, and dies in the next fall.", sign: "The dwarves' surveyor is dead under <town.name>. Doors in the place no longer fit their frames.", effects: {kill: <surveyor>}}
      - {deed: "A street of <town> drops into the workings, and bares the door of the lost hall. <us> seize the place. The hall holds their dead, and <coins 900>.", sign: "Chimneys stick out of a pit in <town.name>, with a great door at the bottom. <us> hold the place, and have not stopped singing.", effects: {take: <town>}}
    agents:
      - An agent of <us> goes from cellar to cellar, sounding the floors with an iron rod.
      - <us> have brought their oldest member here for the air. She is three hundred and mutters the password in her sleep. It is her own name, as a child.
      - A smith of <us> mends any tool for nothing if told where the ground sounds hollow.
    signs:
      - An iron pipe sticks out of the ground, breathing warm air and lamp smoke.
      - Stone cores as thick as a wrist are laid out in rows and labelled.
      - A strip of ground has sunk a foot, dead straight, as far as can be seen.
    doing: [Lying with their ears to the ground, Drilling a hole under an awning, Carrying out a crushed miner]
    clues: [A brass plumb bob, A neat cone of rock dust]
    fresh-clues: [A thud felt through the boots, Deep voices calling out depths]
  - name: the Egg Guard
    tone: plain
    never: [islet, desert, salt-flat, badlands, mountains]
    members: lizardfolk
    member: egg guard
    special: Lies under water for an hour at a time. Will not strike anyone who is holding an egg.
    climates: [temperate, arid, tropical]
    cast: {town: settlement, mark: landmark, neighbour: settlement, dealer: person}
    seen: Lizardfolk painted with white ovals. A dealer sold their whole year's clutch as ornaments, and they have come to get it back. They have never harmed a child, but they do keep them.
    leader: <leader>, as traders render the name, slept on watch that night, and has since cut off both eyelids.
    want: Sixty eggs, now on mantelpieces all over the district, before they hatch among strangers.
    quarrel: <rival> bought a dozen of the eggs and know now what they are. They keep them at <rival.seat> as a guarantee of good behaviour.
    offer: <coins 40> in river pearls for each egg or hatchling returned warm. Five eggs were sold in <town>, and one has gone cold.
    seat:
      name: the Warm Mounds
      seen: Long heaps of rotting leaves steam inside a thorn fence. Sixty hollows have been made in them, and each is turned daily, though empty.
    says: Lizard people have dug in <here.way>, near <here.landmark>. They stopped my cart, went through every sack, and took nothing.
    fact: True. <us> are looking for their stolen eggs.
    steps:
      - {deed: "<us> search <town> by night.", sign: "Every chest in <town.name> was found open. Clawed prints led from hearth to hearth, and nothing was taken."}
      - {deed: "<us> lie up beside the road at <neighbour>, and turn back every cart that might hold an egg.", sign: "Lizard people have shut the road at <neighbour.name>. They have unpacked a whole load of turnips, one by one.", effects: {close: <neighbour>}}
      - {deed: "<us> take five children from <town> to exchange at <mark>, and guard the ground round it.", sign: "Five beds in <town.name> were empty this morning, except for a stone painted white.", effects: {roam: <mark>}}
      - {deed: "<us> find <dealer>, who sold the clutch, in <neighbour>, and drown <dealer.him>.", sign: "A dealer in ornaments has been found drowned at <neighbour.name>, with a white oval painted on the forehead.", effects: {kill: <dealer>}}
      - {deed: "The eggs begin to hatch, and frightened owners in <town> kill some. <us> paint their ovals black, and spear the herds.", sign: "Things have been hatching on the mantelpieces of <town.name>. Now its cattle lie dead in the fields, and prices have doubled.", effects: {dear: <town>}}
      - {deed: "<us> storm <town>, and gather up the hatchlings that are left. They keep the human children too.", sign: "<us> hold <town.name>. All its young, of both kinds, are in one warm barn, and no parent is let in.", effects: {take: <town>}}
    agents:
      - One of <us> stands all day outside a house here, looking at something on the windowsill.
      - A trader interprets for <us> at <price 5> a sentence, and has not told them that he was the dealer's carter.
      - A childless woman has hatched an egg of <us> in her bed, and will fight for it.
    signs:
      - Every round stone here has been turned over and set in the sun.
      - A flat rock is polished by basking, with a spear rest at one end.
      - A shed skin has been stuffed with grass and stood up as a sentry.
    doing: [Holding a round stone up to the light, Carrying an egg in a sling of hot sand, Keeping the sun off a stolen child]
    clues: [A tail drag between clawed prints, A smear of white clay]
    fresh-clues: [A low crooning hiss, A musky warmth on a flat stone]
  - name: the Returning Elves
    tone: wondrous
    members: elf
    member: returning elf
    special: Knows the land as it was, and can step through any gate or door that stood here a thousand years ago.
    never: [glacier, islet, salt-flat]
    cast: {town: settlement, mark: landmark, old: age, neighbour: settlement, teller: person}
    seen: Elves in rotted finery, who went under a hill for one night's dancing and came out to find a thousand years gone. They had left their children asleep. They have not accepted it.
    leader: <leader> carries a child's coat over one arm, and keeps asking the way to houses of <old>.
    want: Everything put back as it was that evening, so that the children can find their way home.
    quarrel: <rival> dug up a small elvish coffin, and keep its silver lid at <rival.seat>. The elves pay <coins 200> for the lid, and will kill whoever reads the name on it aloud.
    offer: <coins 200> in coins of <old> to search round <mark> for news of the children. A slab there, under a foot of soil, says that they waited sixty years and then went to look.
    seat:
      name: the Waiting Pavilions
      seen: Grey silk tents stand open, each with a lamp lit and a small bed turned down. Someone is always calling names into the distance.
    says: There's elves <here.way>, by <here.landmark>. One took my girl's face in her hands and looked for ever so long. Keep yours indoors.
    fact: True. <us> are searching for children a thousand years gone.
    steps:
      - {deed: "<us> sing the road at <neighbour> back into wilderness.", sign: "Thorn trees ten years old stand in last week's ruts at <neighbour.name>. Nothing can get through.", effects: {close: <neighbour>}}
      - {deed: "<us> search the country round <mark>, calling names.", sign: "Voices call all night outside <town.name>. Children wake, and say that they are wanted.", effects: {roam: <mark>}}
      - {deed: "<us> decide that four children of <town> are theirs, and call them out by night.", sign: "Four children of <town.name> have been seen with the elves. They are well fed, and do not know their parents."}
      - {deed: "<us> put back the meadow that lay where <neighbour> has its fields.", sign: "The fields of <neighbour.name> are waist deep in flowers that died out long ago. Food costs double.", effects: {dear: <neighbour>}}
      - {deed: "<teller> of <town> tells <us> how long they were under the hill, and is made to feel every year of it, and dies.", sign: "Someone went from <town.name> to reason with the elves. The clothes have been sent back, with a little dust in them.", effects: {kill: <teller>}}
      - {deed: "<us> put <town> to sleep, so that nothing more can change, and stand guard over it.", sign: "Elves hold <town.name>, and its people lie where they dropped under a foot of briar. Cold iron on the tongue wakes one.", effects: {take: <town>}}
    agents:
      - One of <us> stands each dusk where the children play. Parents have begun sewing nails into hems.
      - An envoy of <us> cures any fever, in return for one hour with the patient's youngest child.
      - One of <us> has understood the truth, and drinks here alone. She will guide anyone to the others, if they will do the telling.
    signs:
      - A silver toy horse has been set on a stone, where a child would see it.
      - A lamp of thin shell hangs from a staff, and lights itself at dusk.
      - Silver thread outlines a house that has been gone for centuries.
    doing: [Calling names and listening, Unpicking a wall stone by stone, Measuring a small footprint]
    clues: [Flowers out of season in a line of footprints, A scrap of silk too fine to feel]
    fresh-clues: [A lullaby sung by several voices, A scent of very old wine]
  - name: the Pensioned Horde
    tone: wry
    never: [glacier, islet, salt-flat, mangrove]
    members: hobgoblin
    member: hobgoblin pensioner
    special: Has seen every trick. Cannot be surprised or flanked, but must sit down after five rounds.
    cast: {town: settlement, mark: landmark, neighbour: settlement, beasts: lair}
    seen: Grey-muzzled hobgoblin veterans, whose dark lord promised each a farm and was then overthrown. They have come for the farms anyway, and plough in formation with their armour on.
    leader: <leader> took a human name with the land, has sacked nine cities, and cannot get beans to come up.
    want: One good harvest, before the young ones give up and go back to what they know.
    quarrel: <rival> sold them boiled seed. The old hands want the <coins 400> back quietly, before the young ones find out and burn <rival.seat>.
    offer: <coins 120> for a real farmer from <town> who will stay a month. They have been told that it is better if the farmer agrees.
    seat:
      name: Fort Turnip
      seen: A ditch, a rampart and four watchtowers defend an acre of dying vegetables. One cabbage has been flogged as an example.
    says: Hobgoblins have taken up farming <here.way>, at <here.landmark>. You can hear them shouting at it.
    fact: True. If the crop fails, <us> will go back to raiding.
    steps:
      - {deed: "<us> requisition every dung heap in <town>, in a faultless night attack.", sign: "<town.name> has been raided by hobgoblins. Nobody was woken, and the trail can be followed by nose."}
      - {deed: "<us> patrol round <mark>, and capture twenty labourers to advise them.", sign: "Labourers taken near <town.name> have been seen sitting in the shade, giving orders to their guards.", effects: {roam: <mark>}}
      - {deed: "<us> plough a straight furrow, and the road at <neighbour> is in the way.", sign: "The road at <neighbour.name> has been ploughed and sown. A sentry guards the seedlings.", effects: {close: <neighbour>}}
      - {deed: "<us> learn that <beasts> have walked on the beans, and mount a campaign. There are no survivors.", sign: "The hobgoblins have destroyed a den of <beasts.many> in a quarter of an hour. They came through <town.name> afterwards, looking ten years younger.", effects: {clear: <beasts>}}
      - {deed: "The crop of <us> fails. They buy every vegetable in <neighbour>, and bury them in rows to deceive the young ones.", sign: "Hobgoblins have bought up all the food in <neighbour.name>, and prices have doubled.", effects: {dear: <neighbour>}}
      - {deed: "The young ones of <us> kill <leader>, beat the ploughshares back, and take <town> before breakfast.", sign: "The hobgoblins have a new chief, and have taken <town.name>. The old ones are going round its gardens, asking how it was done.", effects: {kill: <leader>, take: <town>}}
    agents:
      - A sergeant of <us> comes each market day to sell one small onion, and glares until someone buys.
      - A spy of <us> lies under a cart, making notes on how hens are managed.
      - A man whose city was burnt by <us> has recognised one of them, and is pricing poisons.
    signs:
      - A scarecrow in spiked black armour has frightened off everything for half a mile.
      - A furrow runs dead straight through a boulder, which has been broken up for resisting.
      - A siege catapult has been refitted to spread manure.
    doing: [Interrogating a sheep, Ambushing a crow, Marching with hoes at the slope]
    clues: [A campaign medal used as a seed label, Hobnailed prints and spilt bran]
    fresh-clues: [A harvest song bellowed as a war chant, A smell of manure and armour polish]
  - name: the Knights of the Shut Door
    tone: plain
    never: [glacier, islet, wet]
    members: soldier
    member: door knight
    special: Cannot be pushed past in a doorway, and can spike a door shut in one round.
    cast: {town: settlement, deep: dungeon, beasts: lair, delver: person, neighbour: settlement}
    seen: An order in iron-grey, each wearing a key snapped in half. They believe that every monster came out of a hole that some treasure hunter opened, and they have the graves to show for it.
    leader: <leader> was a famous delver, opened one door too many, and can name all ninety who died of it.
    want: Every dungeon sealed for good, and adventuring made a crime.
    quarrel: <rival> buy things brought up from below, and so keep the trade alive. The knights pay <coins 100> for the go-between, a pedlar who calls at <rival.seat> every tenth day.
    offer: <coins 250> to go into <deep>, find every other way out, and mark each from the outside with a flag.
    seat:
      name: the Stopper
      seen: A squat tower has been built on top of an iron hatch, for the weight. Chains run from its corners to four boulders, and one is always taut.
    says: The knights <here.way>, at <here.landmark>, will give you dinner and a horse if you swear never again to go under the ground.
    fact: True. <us> hunt down those who break the oath.
    steps:
      - {deed: "<us> buy up the rope, lamps and ironware of <town>, and burn or bend it.", sign: "Knights have made a bonfire of all the rope in <town.name>. Anything useful costs double.", effects: {dear: <town>}}
      - {deed: "<us> ride the approaches to <deep>, and turn back anyone with a lantern.", sign: "Grey knights are searching packs outside <town.name>, and snapping any key that they find.", effects: {roam: <deep>}}
      - {deed: "<us> wall up <beasts>, and stand guard until the noise stops.", sign: "The knights have sealed in a den of <beasts.many>, and lost five doing it. <town.name> has sent them a cask.", effects: {clear: <beasts>}}
      - {deed: "<us> catch <delver>, who swore to them never to go below again, and wall <delver.him> up at <neighbour>.", sign: "A delver has been bricked into a cellar at <neighbour.name>. The knights let nobody near for six days.", effects: {kill: <delver>}}
      - {deed: "<us> bar the road at <neighbour>, by which treasure goes out and treasure hunters come in.", sign: "An iron door has been built across the road at <neighbour.name>. It has no keyhole.", effects: {close: <neighbour>}}
      - {deed: "<us> occupy <town>, fill its cellars with rubble, and brand every adventurer in it on the hand.", sign: "<us> hold <town.name>. Descriptions of known delvers hang in the street, and the irons are kept hot.", effects: {take: <town>}}
    agents:
      - A maimed knight of <us> sits at the inn and shows his stumps to young people who are thinking of adventure.
      - <us> pay <coins 5> here for any old key, and snap it in front of the seller.
      - A squire of <us> secretly collects dungeon maps, and would give anything to be taken along once.
    signs:
      - A cleft in the rock has been bricked up and sealed with the mark of a broken key.
      - A slab lies chained to the ground, with a board recording monthly inspections.
      - A delver's pack has been burnt, and a snapped key laid on the remains.
    doing: [Mixing mortar, Searching a pedlar for rope, Listening at a crack with swords drawn]
    clues: [Half a key, A splash of dried mortar]
    fresh-clues: [The scrape of a trowel, Armour clanking under a load of bricks]
  - name: the Fair Shares
    tone: wry
    never: [glacier, islet]
    members: bandit
    member: leveller
    special: Always attacks whoever has the most money, and stops on getting half of it.
    cast: {town: settlement, mark: landmark, neighbour: settlement, miser: person}
    seen: Outlaws with a pair of scales on their hoods, who take exactly half from anyone above the average and give it to those below. The average keeps falling.
    leader: <leader> was a tax clerk, does the sums personally, and owns one shirt, about which <leader.he> talks often.
    want: Everyone in the district to have the same, to the spoon.
    quarrel: <rival> have a strongbox at <rival.seat> that is spoiling the figures. Whoever opens it may keep an average amount.
    offer: <coins 90> to lodge in <town> for three days and find out what each household really has under the floor.
    seat:
      name: the Dividing House
      seen: A stolen tithe barn stands behind a stockade, full of goods in equal heaps. Half a harpsichord has been left out in the weather.
    says: There's robbers <here.way>, by <here.landmark>. Go in your worst clothes and they'll give you money.
    fact: True, about <coins 8>. <us> take half from anyone in armour.
    steps:
      - {deed: "<us> rob the three richest houses in <town>.", sign: "The beggars of <town.name> are wearing one good boot each."}
      - {deed: "<us> stop all travellers round <mark> for assessment.", sign: "A merchant has reached <town.name> with half a horse's worth of everything. A tramp behind him was given a hat.", effects: {roam: <mark>}}
      - {deed: "<us> halve the stock of every shop in <neighbour>. The carriers stop calling.", sign: "Prices have doubled in <neighbour.name>, which <us> say is the same for everyone.", effects: {dear: <neighbour>}}
      - {deed: "<us> find that the ruler of <neighbour> has more authority than the average, and have the office drawn by lot.", sign: "<neighbour.name> has a new ruler, who had the short straw.", effects: {depose: <neighbour>}}
      - {deed: "<miser> of <town> is found to have kept back a spoon. <us> use the scales as a gallows.", sign: "<us> have hanged someone from <town.name> over a spoon. It is to be shared.", effects: {kill: <miser>}}
      - {deed: "<us> take <town>, and divide its tools and breeding stock equally.", sign: "<us> hold <town.name>. Each household has part of a loom, and a week's turn with the front of the bull.", effects: {take: <town>}}
    agents:
      - A washerwoman reports to <us> on the quality of everyone's linen.
      - The richest man here goes in rags for fear of <us>, and is ashamed to have been left a goose by them.
      - <us> paid for a sick child's doctor here, and no one will say a word to a thief-taker.
    signs:
      - Exactly half a cart stands by the way, sawn lengthwise.
      - A board gives this month's average wealth. Five higher figures have been crossed out.
      - A plank is balanced over a rock as a giant pair of scales, with a seat at one end.
    doing: [Cutting a cheese into nineteen parts, Forcing a coat on a hermit, Checking a victim's arithmetic]
    clues: [Half a coin, Long division scratched in the dirt]
    fresh-clues: [A whispered guess at the price of the party's boots, The squeak of a balance]
  - name: the Long Drovers
    tone: wondrous
    members: nomad
    member: long drover
    special: Whistles up the herd once a fight. All in the open must <save dex> or be knocked down for <damage 1>.
    never: [wooded, wet, mountains, glacier, islet, salt-flat]
    cast: {town: settlement, mark: landmark, neighbour: settlement, beasts: lair, holdout: person}
    seen: Herders with their route tattooed from wrist to wrist, who take thirty years to go round it once. Since they last came by, people have built on it.
    leader: <leader> rode this stretch as a child, buried a mother somewhere along it, and cannot find the place.
    want: To take nine thousand head through on the old line. To leave it by a yard would lose their dead, who follow behind.
    quarrel: <rival> have fenced the next watering place and ask a coin a beast. The Drovers would pay <coins 150> to have the fence vanish on a given night.
    offer: A good horse each, or <coins 180>, for persuading <town> to take down four houses for one afternoon.
    seat:
      name: the Halted Drove
      seen: Felt wagons wait in a single line a mile long, all pointing the same way. Nothing has been unpacked, though washing hangs between them.
    says: There's cattle to the edge of the sky <here.way>, round <here.landmark>, and they're all facing us.
    fact: True. <us> mean to drive them straight through whatever is in the way.
    steps:
      - {deed: "<us> flag their line from <mark> to <town>, and ride it daily.", sign: "Red rags on poles run up to a front door in <town.name>, and carry on from the back.", effects: {roam: <mark>}}
      - {deed: "The waiting herds of <us> eat all the grazing of <neighbour>.", sign: "The ground is bare round <neighbour.name>. Its own beasts are starving, and everything but beef costs double.", effects: {dear: <neighbour>}}
      - {deed: "The stragglers of <us> draw <beasts> down after them.", sign: "Herders have been at <town.name> to buy arrows. They say that <beasts.many> have shifted their ground to follow the drove.", effects: {move: <beasts>}}
      - {deed: "<us> start the drove. Its head crosses the road at <neighbour>, and its tail is two months behind.", sign: "Cattle have been crossing the road at <neighbour.name> for days, without a gap. At night something else crosses, and makes no dust.", effects: {close: <neighbour>}}
      - {deed: "<holdout> of <town> will not leave a house that stands on the line. <us> ask three times, and send the lead bulls through.", sign: "A house in <town.name> has been trodden flat with its owner inside. The drovers have tattooed the name among their own dead.", effects: {kill: <holdout>}}
      - {deed: "<us> take <town>, and hold its people on the rooftops while the whole herd goes through.", sign: "<us> hold <town.name>, and a gap sixty feet wide runs through it. Their dead walk along it every night, and are not yet all past.", effects: {take: <town>}}
    agents:
      - A scout of <us> walks the main street with one sleeve rolled, tracing where the line runs.
      - <us> sell sound horses here at half price, on condition that they are never shut indoors.
      - A grey-haired man was left here with a broken leg by <us> last time round, and has his bag packed.
    signs:
      - A cairn is built of cattle skulls, in layers thirty years apart.
      - A red rag flies from a pole, exactly in line with two more on the horizon.
      - Bowls of dried milk stand in a row, facing back along the trail.
    doing: [Reading an old man's back for directions, Pulling up a fence, Cutting out a lame heifer]
    clues: [A tuft of red felt, A swathe of ground grazed bare]
    fresh-clues: [A two-note herding whistle, A cloud of flies arriving early]
  - name: the Sisters of the Last Word
    tone: wry
    never: [glacier, islet]
    members: cultist
    member: deathbed sister
    special: Anyone she tends does not die until they have finished speaking. She hears a whisper at sixty feet.
    cast: {town: settlement, deep: dungeon, patient: person, neighbour: settlement}
    seen: Nuns and lay brothers with ear trumpets, who attend every deathbed and write down what is said. They nurse the dying beautifully. They believe that all last words, in order, make one sentence.
    leader: <leader> is going deaf, hides it, and has been guessing for two years.
    want: The end of the sentence. They calculate that it lacks about thirty words.
    quarrel: One of <rival> died last month, and the others will not repeat what was said, because it told where <coins 300> is buried. The Sisters pay <coins 80> for the exact words, "Under my own bed".
    offer: <coins 20> for the exact last words of any speaking creature, and double for those from <deep>.
    seat:
      name: the Listening House
      seen: A hospice with felt on its doors. One line of small writing winds round the outside wall, twelve times, and a ladder stands at its end.
    says: If you're badly hurt, go <here.way> to the sisters at <here.landmark>. They're very good. Only don't say anything that sounds final.
    fact: True. <us> nurse anyone for nothing.
    steps:
      - {deed: "<us> carry off the sick of <town>, so as to miss nothing.", sign: "Beds are being borne across country from <town.name>, with the patients complaining in them."}
      - {deed: "<us> post listeners on the paths to <deep>.", sign: "Nuns with ear trumpets are following armed travellers out of <town.name>, at a hopeful distance.", effects: {roam: <deep>}}
      - {deed: "<patient>, a patient in <neighbour>, says a very promising word, and <us> see that it is the last.", sign: "Someone in <neighbour.name> has died of a mild cold. The old people have stopped talking.", effects: {kill: <patient>}}
      - {deed: "<us> loosen the edge of the road at <neighbour>, and put a stool at the bottom.", sign: "The road at <neighbour.name> has given way under three carts. The nuns who waited below for last words got the same short one each time.", effects: {close: <neighbour>}}
      - {deed: "<us> work out that the ruler of <neighbour> has the last word but one. The ruler hears of it, and emigrates.", sign: "The ruler of <neighbour.name> was sent a pillow, and has left the country without saying goodbye.", effects: {depose: <neighbour>}}
      - {deed: "<us> attend the death of <town.ruler>, and so finish the great sentence that they are making from last words. It turns out to be a question.", sign: "The ruler of <town.name> has died, beautifully nursed. <us> say that the last words were a question, and have ordered a great deal of paper.", effects: {kill: <town.ruler>}}
    agents:
      - One of <us> follows the oldest inhabitant everywhere with a pencil. He has been saying "parsnip" for a year, to spite her.
      - <us> keep a free dispensary here, and take a keen interest in the party's plans.
      - A son will pay <coins 50> to learn what his mother told <us> at the end, and which of her children it was about. She said "Forgive me", and his name.
    signs:
      - A grave marker has no name, only a serial number and the words "It looks asleep".
      - A tin ear trumpet is fixed to a post at the foot of a bad drop.
      - A camp bed stands under a small roof, ready made, with a stool beside it.
    doing: [Bending over a dying mule just in case, Disputing where a comma goes, Hurrying towards a distant scream]
    clues: [A pencil stub on a black string, A slip of paper reading Oh]
    fresh-clues: [Someone saying hush, A smell of poppy syrup]
  - name: the Beacon Keepers
    tone: plain
    never: [glacier, islet]
    members: soldier
    member: beacon keeper
    special: By day, flashes a mirror. One foe must <save dex> or lose a round, and every beacon in sight has the news.
    cast: {town: settlement, mark: landmark, elder: person, neighbour: settlement}
    seen: Hereditary sentries with singed cuffs, posted to watch for an invasion that is two centuries late. Their mirrors pass news across the country in an hour. The villages have stopped feeding them.
    leader: <leader> has the best eyes in the land, is ninth of that line, and is ashamed to pray for war.
    want: To be believed necessary, and to have the beacon tax paid again.
    quarrel: <rival> have learnt the mirror code and are sending messages of their own. The Keepers pay <coins 120> for the copied code book, which is at <rival.seat>.
    offer: <coins 100> and free messages for life, to haul a new mirror to <mark> unbroken and guard it for three nights.
    seat:
      name: the Ready Tower
      seen: A tower carries an iron basket of tarred logs. All the windows are on one side.
    says: The watchers <here.way>, at <here.landmark>, see everything that moves. For a sack of meal they'll tell you where it went.
    fact: True. <us> know of any large creature within three hexes.
    steps:
      - {deed: "<us> light the beacon falsely, to see who comes. <elder>, the oldest person in <town>, dies in the flight.", sign: "The beacon was lit, and all <town.name> ran into the night. No enemy came, and one of the old people did not get home.", effects: {kill: <elder>}}
      - {deed: "<us> declare an alert, and picket the country round <mark>.", sign: "Sentries with singed cuffs are stopping travellers near <town.name>, and asking for a password two centuries old.", effects: {roam: <mark>}}
      - {deed: "<us> dress as the enemy, and burn the barns of <neighbour>.", sign: "Raiders in antique helmets have fired the barns of <neighbour.name>. Food costs double, and the beacon tax is being paid.", effects: {dear: <neighbour>}}
      - {deed: "<us> break the road at <neighbour>, to slow the invasion.", sign: "The road at <neighbour.name> has been cut on the orders of <us>, who say that the enemy is very near.", effects: {close: <neighbour>}}
      - {deed: "<us> flash word that the ruler of <town>, who has called them frauds, is in the enemy's pay.", sign: "The ruler of <town.name> has been driven out as a spy.", effects: {depose: <town>}}
      - {deed: "<us> sight real raiders, and light the beacon. Nobody in <town> believes it any more. The place is plundered, and <town.ruler> is killed in bed.", sign: "Raiders have killed the ruler of <town.name>, and left so little that prices have doubled. The beacon was alight for three hours, and people closed their shutters against the glare.", effects: {kill: <town.ruler>, dear: <town>}}
    agents:
      - A signaller of <us> lives on a roof here, and sends ten words to any settlement for <price 5>, weather permitting.
      - A collector for <us> goes from door to door with a picture of the enemy, and is given crusts.
      - A cadet of <us> has ordered six helmets of an antique pattern from the smith, and paid for silence.
    signs:
      - A stack of firewood is roofed, padlocked and grey with age.
      - A shard of mirror on a pole is aimed at the horizon.
      - A stone seat faces the frontier, with nine generations of names cut in its back.
    doing: [Staring fixedly at the horizon, Signalling with a hand mirror, Gathering firewood under escort]
    clues: [A drip of cold tar, A polishing rag]
    fresh-clues: [A spot of light sliding over the party, A challenge in very old-fashioned words]
  - name: the Unfencers
    tone: plain
    never: [glacier, islet, desert, salt-flat]
    members: poacher
    member: unfencer
    special: No wild animal will attack one. A howl brings whatever beast is nearest in 1d6 rounds.
    cast: {town: settlement, mark: landmark, beasts: lair, trapper: person, neighbour: settlement}
    seen: Barefoot hunters who wear the ears of their patron beasts. They have seen what farming did to the last country they lived in, and they nurse wounded monsters back to health.
    leader: <leader> was the best trapper on the frontier, killed the last of something, and still carries its egg.
    want: Not one more acre cleared, and a third of the present ones given back.
    quarrel: <rival> keep a white bear cub in a pit at <rival.seat> for amusement. <us> want it out before its mother comes for it.
    offer: <coins 110> in amber to lift every trap within a day of <town> and leave them in the trapper's bed.
    seat:
      name: the Licking Place
      seen: Turf huts surround a row of open pens, where things with splinted wings and bandaged jaws are getting their strength back.
    says: Those mad folk <here.way>, at <here.landmark>, found the brute that ate my uncle and nursed it.
    fact: True. <us> can also call off most beasts, for a friend.
    steps:
      - {deed: "<us> open every gate and pen in <town>.", sign: "The pigs and goats of <town.name> are being met miles out in the wild. Food costs double.", effects: {dear: <town>}}
      - {deed: "<us> range the country round <mark>, springing traps and pulling up fences.", sign: "Barefoot people with animals' ears have been turning the woodcutters of <town.name> back home.", effects: {roam: <mark>}}
      - {deed: "<us> lay a trail of carcasses for <beasts>, and lead them nearer to the farms.", sign: "Meat has been found hanging from poles, with the tracks of <beasts.many> beneath. <town.name> is keeping its children in.", effects: {move: <beasts>}}
      - {deed: "<us> leave <trapper> of <neighbour> in one of <trapper.his> own traps, and call the wolves.", sign: "A trapper from <neighbour.name> has been found, in part.", effects: {kill: <trapper>}}
      - {deed: "<us> plant the road at <neighbour> with thorns, and settle a wounded bear in them.", sign: "The road at <neighbour.name> is grown over, and something large coughs at anyone who brings a billhook.", effects: {close: <neighbour>}}
      - {deed: "<us> bring all their patients into <town>, take the place, and forbid the plough.", sign: "<us> hold <town.name>, and its fields are going back to thorn. Wolves with neat scars lie in the street at noon.", effects: {take: <town>}}
    agents:
      - One of <us> buys every caged bird here and frees it. A boy catches them again by evening.
      - A healer from <us> treats any animal for nothing, and will not enter a house.
      - A shepherd has lost thirty head to a beast that <us> mended, and has kept the bandage as evidence.
    signs:
      - Twenty iron traps have been sprung on one another and left in a ball.
      - A ruined hut has been carefully planted with thorns.
      - A scratching post twelve feet high is wrapped in new rope, and already frayed at the top.
    doing: [Drawing a thorn from something large, Sowing thistles, Sweeping away a beast's tracks]
    clues: [A snare cut through, Bare human footprints beside paw marks]
    fresh-clues: [A howl from a human throat, A smell of poultice and wet fur]
  - name: the Restorers
    tone: grim
    members: cultist
    member: restorer
    special: Wears a dead person's bronze mask, and fights on for one round after being killed. Tearing it off takes <check str>, and leaves a bewildered farmer.
    never: [glacier, islet]
    cast: {town: settlement, deep: dungeon, mark: landmark, old: age, neighbour: settlement, wearer: person}
    seen: Clerks and farmers who dug up the burial masks of <old>, and tried them on. They now know medicine, masonry and a dead language. They take the masks off less each week.
    leader: <leader> kept sheep until last year, rules wisely in a monarch's mask, and on waking each day has about a minute in which to beg for help.
    want: Living faces for the two hundred masks still in the crates.
    quarrel: <rival> melted down six masks, and <us> count it as six murders. They pay <coins 180> for the ingot, which is at <rival.seat> and whispers.
    offer: <coins 50> for each inscription copied in <deep>, up to five, and free surgery for life to anyone who will wear a mask for one night.
    seat:
      name: the Second Capital
      seen: Masked labourers are raising a perfect colonnade, without plans or talk. Their hands are bleeding, and they have not noticed.
    says: The masked folk <here.way>, at <here.landmark>, cut the stone out of my husband and he lived. He's gone back to thank them. That was a month ago.
    fact: True. <us> heal anyone, and then offer a mask.
    steps:
      - {deed: "<us> cure the sick of <town> for nothing, and leave a mask with each.", sign: "The invalids of <town.name> are up and well. They no longer answer to their names."}
      - {deed: "<us> dig round <deep> for more of their dead, and take whoever passes to carry the crates.", sign: "Masked people have been met by night near <town.name>, with crates packed in straw. Two carters have not come home.", effects: {roam: <deep>}}
      - {deed: "<us> take up the road at <neighbour>, to relay it towards a city that is no longer standing.", sign: "The road at <neighbour.name> has been torn up. A far better one now runs off into nothing.", effects: {close: <neighbour>}}
      - {deed: "<wearer> of <town> gets a mask off, and runs home. <us> want it back, and kill <wearer.him> in the taking.", sign: "Someone who fled the masked folk has been found dead in <town.name>. Rivet holes run all round the face.", effects: {kill: <wearer>}}
      - {deed: "<us> operate on the ruler of <neighbour>, who gets up masked and walks away to join them.", sign: "The ruler of <neighbour.name> has been cured, and has left without knowing the children. Another has been chosen.", effects: {depose: <neighbour>}}
      - {deed: "<us> crown <leader> at <mark>, take <town>, and open the last crates.", sign: "<us> hold <town.name>, and call it by another name. The new masks have rivets in place of straps.", effects: {take: <town>}}
    agents:
      - A tutor from <us> teaches the old script for <price 40>, and speaks of its poets as friends.
      - A boy follows one of <us> about, calling her Mother. He offers <coins 6> to have the mask pulled off.
      - A smith makes rivets for <us>, has guessed what they are for, and is being very slow.
    signs:
      - A grave has been opened with great care. The skull is clean where something covered it.
      - A worn inscription has been recut, and its missing lines supplied from memory.
      - A heap of ordinary clothes lies folded, with a wedding ring on top.
    doing: [Pacing out a street that is no longer there, Weeping over a broken statue, Holding down one whose mask has slipped]
    clues: [A strap green with bronze, A line of a dead script drawn in the dirt]
    fresh-clues: [Breath whistling through metal, A dead language spoken with ease]
  - name: the Struck Collars
    tone: grim
    never: [glacier, islet, salt-flat]
    members: bandit
    member: runaway
    special: Slips any bond in a round, and fights with <attack +2> when cornered.
    cast: {town: settlement, mark: landmark, hunter: person, victim: person, neighbour: settlement}
    seen: Runaway serfs and bondsmen, each with a pale ring round the neck. They take in anyone who is fleeing anything and ask no questions, and some of those they shelter are murderers.
    leader: <leader> has been sold five times, remembers each price, and will not give anyone up for any reason.
    want: To stay uncaught for a year and a day, which makes them free in law. Each newcomer starts the count afresh, and none will leave before the last.
    quarrel: <rival> have a list of their real names and owners, and are taking bids. The Collars will give <coins 170> for it, which is all they have.
    offer: <coins 80> to lead <hunter>, a bounty hunter lodging at <town>, on a false trail a fortnight long.
    seat:
      name: Nobody's Farm
      seen: A stockade is hung with hundreds of cut iron collars. An anvil and a cold chisel stand outside the gate, for anyone's use.
    says: If you ever need to stop being who you are, go <here.way> and ask at <here.landmark> for the anvil.
    fact: True. <us> hide anyone, whatever they have done.
    steps:
      - {deed: "<us> raid the stores of <town>, and carry off its servants. Most wanted to come.", sign: "Prosperous people in <town.name> are drawing their own water. Food costs double.", effects: {dear: <town>}}
      - {deed: "A murderer sheltered by <us> kills <victim> of <neighbour> near <mark>. <leader> will not hand the murderer over.", sign: "A shepherd from <neighbour.name> has been murdered. Those who used to leave bread for the runaways are sharpening scythes.", effects: {kill: <victim>}}
      - {deed: "<us> lie in wait round <mark> for anyone who might be a bounty hunter.", sign: "Travellers from <town.name> are being stopped and made to show their necks. Those with no mark are stripped.", effects: {roam: <mark>}}
      - {deed: "<us> catch <hunter>, the bounty hunter, outside <town>, and kill <hunter.him> with a collar that is too small.", sign: "A bounty hunter has been left dead at the edge of <town.name>, in an iron collar.", effects: {kill: <hunter>}}
      - {deed: "<us> break the road at <neighbour>, to delay the soldiers whom their owners have hired.", sign: "Runaways have wrecked the road at <neighbour.name>. Men with dogs and a cart of chains are waiting for it to be mended.", effects: {close: <neighbour>}}
      - {deed: "<us> seize <town>, and hold its people as hostages until the last of their own is free in law.", sign: "<us> hold <town.name>, and carts block every way in. A number is chalked up each morning, and it counts down.", effects: {take: <town>}}
    agents:
      - The inn's potboy wears a high scarf in all weathers, and passes messages for <us>.
      - A notary here records, for <price 5>, the date on which each of <us> was first seen. They would kill to protect his book.
      - A woman has tracked her sister's killer to <us>, and wants someone to go in and pretend to be a runaway.
    signs:
      - A leg iron lies beside a rock that has been battered to half its size.
      - Pepper has been scattered thickly across the trail, and a bloodhound's collar hangs on a bush.
      - A bundle of plain clothes is wedged in a cleft, beside a heap of burnt livery.
    doing: [Filing at a newcomer's collar, Practising their new names, Walking backwards to confuse the trail]
    clues: [A cut rivet, A badge torn from a coat]
    fresh-clues: [A cooking fire hastily smothered, The rasp of a file stopping short]
  - name: the Gentlemen of the Chase
    tone: wry
    never: [glacier, islet, salt-flat]
    members: soldier
    member: huntsman
    special: Has <attack +2> against anything that is running away, and gives a count of a hundred first.
    cast: {town: settlement, mark: landmark, deep: dungeon, neighbour: settlement, beasts: lair, beater: person}
    seen: Rich sportsmen and sportswomen in plum-coloured coats, who came to hunt monsters and really do kill a good many. They ride through crops and pay for dead peasants by weight.
    leader: <leader> has one arm, one eye and perfect manners, and has felt nothing since the manticore.
    want: Better sport. They are running short of monsters, and have begun to think about breeding them.
    quarrel: <rival> killed, with a common shovel, a beast that the hunt had been saving. They want satisfaction from <rival.leader>, and need seconds to carry the challenge.
    offer: <coins 150> to go into <deep> with pans and drive whatever is largest out of the front.
    seat:
      name: the Trophy Lodge
      seen: A timber lodge has so many heads on its outer walls that the windows are hard to find. An empty plaque over the door is nine feet across.
    says: The quality <here.way>, at <here.landmark>, pay <coins 20> a day for beaters. My brother did it for nearly a day.
    fact: True. <us> lose about one beater a week.
    steps:
      - {deed: "<us> declare a close season, and ride round <mark> flogging anyone who kills a monster.", sign: "A farmer from <town.name> defended his sheep out of season, and cannot sit down.", effects: {roam: <mark>}}
      - {deed: "<us> run a stag through the fields, barns and market of <neighbour>.", sign: "The hunt has been through <neighbour.name> twice. What was not trampled costs double.", effects: {dear: <neighbour>}}
      - {deed: "<us> find <beasts> too far from the lodge, and have them driven somewhere handier.", sign: "The hunt has been putting down <beasts.many> near the farms. People in <town.name> are asked not to disturb them while nesting.", effects: {move: <beasts>}}
      - {deed: "<us> use <beater> of <town> as bait at <deep>, and are at lunch when <beater.he> is eaten.", sign: "A beater from <town.name> has been eaten. The family has been paid by weight, on an estimate.", effects: {kill: <beater>}}
      - {deed: "<us> close the road at <neighbour> for a season's shooting.", sign: "The road at <neighbour.name> is shut, except to anyone who would like an hour's start.", effects: {close: <neighbour>}}
      - {deed: "<us> decide that people are the finest game, and enclose <town> as a preserve.", sign: "<us> hold <town.name>. Its people are very well fed, and each week one gets a plum-coloured card.", effects: {take: <town>}}
    agents:
      - A stuffer employed by <us> mounts any head for <price 25>, and makes it look twice as fierce.
      - <us> kennel twenty hounds here, which eat better than the people and know it.
      - A mother has had <coins 12> from <us> for her son, and carries it about unspent.
    signs:
      - A huge skeleton lies headless beside a ring of wine corks.
      - A shooting platform has cushions, a wine cooler and a stake below with a small shackle.
      - A stone marks where a horse named Duchess fell, and adds "Also two men".
    doing: [Posing with one foot on a carcass, Lunching while the beaters are bandaged, Disputing whose arrow it was]
    clues: [A silver stirrup cup, A crossbow bolt with a crest on it]
    fresh-clues: [Horns and a great many dogs, Small animals all running the same way]
  - name: the Winter Guests
    tone: grim
    never: [glacier, islet]
    members: bandit
    member: winter guest
    special: Has been hungrier than this. Fights on at no <term hp> for one round, and goes for the pack animals first.
    cast: {town: settlement, mark: landmark, herder: person, neighbour: settlement}
    seen: What is left of a province whose harvest failed three times. They walk with their children in the middle, ask once for food, and then take it. Behind them are four villages that were asked.
    leader: <leader> was a schoolteacher, and carries the roll of a thousand who set out. Each evening a few more are ruled through.
    want: Land and seed. Any that will bear is already someone's.
    quarrel: <rival> sold them meal cut with plaster, and nineteen died. They have not forgotten the way to <rival.seat>.
    offer: The last thing that they own, a temple cup worth <coins 200>, for persuading <town> to take in the children.
    seat:
      name: the Stripped Ground
      seen: Hundreds of low shelters stand on earth picked bare of every root and snail. There are many cooking pots and hardly any smoke.
    says: There's a beggar army <here.way>, by <here.landmark>. They eat their dead, and they'll eat ours.
    fact: Half true. <us> have not yet, and have hanged two who did.
    steps:
      - {deed: "<us> stand in silence round <town> for a day, with their bowls.", sign: "<town.name> kept its doors shut against the hungry. Thirty who could not walk back are still outside."}
      - {deed: "<us> take the herds of <town>, and kill the herder, <herder>, at <mark>.", sign: "<town.name> has lost its herds, and food costs double. The bones were boiled twice, and the herder decently buried.", effects: {kill: <herder>, dear: <town>}}
      - {deed: "<us> spread out round <neighbour> to dig up whatever has been planted.", sign: "People are lying in the fields of <neighbour.name> by night, eating the seed out of the ground.", effects: {roam: <neighbour>}}
      - {deed: "<us> lie down in the road at <neighbour>, and strip each cart that stops.", sign: "No carter will take the road at <neighbour.name>. The last one did not stop, and has not spoken since.", effects: {close: <neighbour>}}
      - {deed: "The ruler of <neighbour> opens a barn to the children of <us>, and is driven out for it.", sign: "<neighbour.name> has put out its ruler, for giving away food. The new one has had the barn nailed shut.", effects: {depose: <neighbour>}}
      - {deed: "<us> storm <town>, and take its houses and fields.", sign: "<us> hold <town.name>. Those who lost their houses are walking from farm to farm, with their children in the middle.", effects: {take: <town>}}
    agents:
      - A girl from <us> works here for scraps, and is counting the sacks in every loft.
      - A farmer has hidden a family of <us> in his barn. His neighbours have sworn to burn out anyone who does.
      - A dealer buys wedding rings from <us> at a loaf apiece, and needs guards.
    signs:
      - Harness has been cut in strips and boiled. Only the buckles are left.
      - An old man sits dead against a stone, with his shoes set out for whoever needs them.
      - Every anthill here has been dug out and sieved.
    doing: [Digging for roots with spoons, Sharing out one crow, Carrying those who cannot walk]
    clues: [Chewed leather, Many bare footprints with short strides]
    fresh-clues: [A crowd that makes no noise, A baby too tired to cry]
  - name: the Cloud Herds
    tone: wondrous
    never: [islet]
    members: nomad
    member: cloud herd
    special: Whistles down a fog once a fight, sixty feet across, in which only the herders can see.
    cast: {town: settlement, mark: landmark, neighbour: settlement, beasts: lair, favourite: person}
    seen: Tall, wet-haired people with crooks thirty feet long, who drive the rain from pasture to pasture. They seldom look down, and had not noticed that anyone lived here.
    leader: <leader> delivered the great thunderhead that leads the flock, and is scarred all over by its affection.
    want: A quiet country in which to keep the whole flock for seven years, while it calves.
    quarrel: <rival> have a young cloud shut in a cellar at <rival.seat>, and milk it. Its mother has been circling.
    offer: A day of any weather, on demand, for finding a stray that has come down at <mark> and walking it home.
    seat:
      name: the Sky Fold
      seen: Ropes rise from a ring of boulders into a white mass as big as a mountain. Ladders go up beside them, and smaller clouds nose along the ground.
    says: There's rain-sellers <here.way>, at <here.landmark>. That's who took our summer.
    fact: Half true. <us> have it, but have never sold anything.
    steps:
      - {deed: "<us> gather every cloud in the country to <us.seat>, and go after the strays round <mark>.", sign: "The sky over <town.name> is bare. Tall, wet people stride across its fields, looking up.", effects: {roam: <mark>}}
      - {deed: "<us> keep the rain from <neighbour>, and its gardens die.", sign: "No dew has fallen on <neighbour.name> for days, and food costs double. One white tower stands on the horizon.", effects: {dear: <neighbour>}}
      - {deed: "<us> bed the flock down on the road at <town>.", sign: "The road at <town.name> is lost in a cloud too thick to walk through. Fish have been seen in it.", effects: {close: <town>}}
      - {deed: "<us> water the flock over <beasts>, who are flooded out.", sign: "It has rained on one spot for twelve days. Travellers to <town.name> have met <beasts.many>, soaked, looking for a new home.", effects: {move: <beasts>}}
      - {deed: "The lead thunderhead of <us> takes a liking to <favourite> of <neighbour>, and kills <favourite.him> with one nuzzle.", sign: "Lightning followed someone about <neighbour.name> for a day, quite gently, and then touched. The herders stand bareheaded at the grave, in their own rain.", effects: {kill: <favourite>}}
      - {deed: "<us> take <town> for a calving pen, and fold the whole flock on it.", sign: "<us> hold <town.name>, and its people go about in boats. Small lightnings walk the roofs on many legs, learning to stand.", effects: {take: <town>}}
    agents:
      - One of <us> has come down to buy salt, and stands in the market in a private drizzle.
      - A weaver here has a sack of combings from <us>. A cloak of it makes any fall harmless, once.
      - A boy ran away with <us> and has been sent home, too heavy. He knows all their whistles.
    signs:
      - A tuft of cloud is caught on a stone, and rains a little when touched.
      - A strip of green, ten yards wide, runs dead straight across the country.
      - An iron tether pin as tall as a man has been melted at the top.
    doing: [Hooking down a stray, Shearing a low cloud, Whistling to something far overhead]
    clues: [Wet footprints nine feet apart, A hailstone with a brand on it]
    fresh-clues: [A shadow moving against the wind, A whistle answered by thunder]
  - name: the Bearers of the Sleeping King
    tone: wondrous
    never: [glacier, islet, wet]
    members: soldier
    member: bier guard
    special: Fights in utter silence. Anyone who shouts within ten feet must <save wis> or fall asleep.
    cast: {town: settlement, mark: landmark, deep: dungeon, neighbour: settlement, beasts: lair}
    seen: Guards shod in fleece, who carry a sleeping giant on a litter of whole trees. What he dreams comes up out of the ground behind them. They have walked for nine hundred years to keep it from gathering in one place.
    leader: <leader> rides beside the pillow, reads the eyelids, and whispers of pleasant things.
    want: Somewhere deep and quiet to set him down. There are no longer enough of them to lift him.
    quarrel: <rival> have been creeping up at night to whisper of gold. It has worked twice, and he has begun to frown.
    offer: One sentence whispered in his ear, for making six rooms of <deep> silent and safe.
    seat:
      name: the King's Halt
      seen: A man as long as a street lies asleep under awnings. Towers of no known style are pushing up round him like mushrooms, soft at the top.
    says: A dead giant's laid out <here.way>, by <here.landmark>, and there's a palace there that wasn't last month.
    fact: He is only asleep. <us> will gag anyone who comes near.
    steps:
      - {deed: "<us> take the clappers and the cockerels from <town>.", sign: "Straw has been laid in the streets of <town.name>. White deer with human eyes graze at its edge."}
      - {deed: "<us> go through the country round <mark>, silencing it.", sign: "People in fleece shoes are gagging the dogs round <town.name>, and anyone who asks why.", effects: {roam: <mark>}}
      - {deed: "<us> stop the wheels on the road at <neighbour>. The king dreams a glass forest across it.", sign: "Trees of glass have come up through the road at <neighbour.name>. They ring when the wind blows, and men run to muffle them.", effects: {close: <neighbour>}}
      - {deed: "<us> press sixty people from <town> to lift the litter, and the ruler among them. None wants to come home.", sign: "Half the strong backs of <town.name> have gone to carry the giant. Its ruler sent back the seal, with a flower of cool flame.", effects: {depose: <town>}}
      - {deed: "The king frowns, and dreams that <beasts> never were. <us> find smooth turf.", sign: "Nobody in <town.name> can remember why they were afraid of <beasts.many>. The bars on the doors puzzle them.", effects: {clear: <beasts>}}
      - {deed: "<us> can carry the king no further. They take <town>, and set him down in it. He turns over.", sign: "<us> hold <town.name>, where nobody may speak. A sea lies in the streets, an inch deep, with whales in it.", effects: {take: <town>}}
    agents:
      - One of <us> buys all the poppy and goose down here, by signs.
      - A woman here was dreamt by the king of <us> twenty years ago, and has a family. She fears his waking.
      - A pedlar sells fruit picked in the track of <us>. The eater dreams the king's dream, and learns one thing that is buried nearby.
    signs:
      - A staircase of blue stone has come up out of the ground, and is slowly fading from the top.
      - Two hundred footprints run in four files, each sunk to the ankle.
      - An eyelash lies here, as long as a bow.
    doing: [Muffling a stream with fleeces, Leading away something that he dreamt, Rubbing each other's shoulders in silence]
    clues: [A worn-out fleece overshoe, A flower made of cool flame]
    fresh-clues: [A warm wind that comes and goes like breath, A sudden wish to lie down]
  - name: the Pilots of the Old Sea
    tone: wondrous
    never: [glacier, islet, wet]
    members: nomad
    member: dry pilot
    special: Moves as if under water, and can swim twenty feet up into the air for a round.
    cast: {town: settlement, mark: landmark, deep: dungeon, neighbour: settlement, sleeper: person}
    seen: Mariners hung with stone shells, who sail a sea that dried before there were people. Their keels pass sixty feet overhead. They come down the anchor ropes to trade, with their hair floating.
    leader: <leader> has sounded every valley in the country, and calls the hills by their names as islands.
    want: To bring the water back. Their children are being born too heavy to float.
    quarrel: <rival> cut one of their cables for the bronze anchor, now at <rival.seat>. The ship drifted off with eight aboard.
    offer: Passage by air to any hex, for going into <deep> and listening at the lowest floor for surf.
    seat:
      name: the High Anchorage
      seen: Five ships ride at anchor in the empty air, rising and falling together. Weed streams from their cables, and the light beneath them wavers.
    says: There's ghost ships <here.way>, over <here.landmark>. To see one is to drown within the year.
    fact: They are alive, and sell pearls. <us> may yet make the rest true.
    steps:
      - {deed: "<us> moor a buoy above <mark>, and take soundings all round it.", sign: "A bell tolls in the sky beyond <town.name>. Lead weights come down on lines, and are drawn up again.", effects: {roam: <mark>}}
      - {deed: "<us> paint a tide line on the roofs of <town>, and offer its people berths.", sign: "Shadows of fish cross the street in <town.name>. The stone shells in its walls have opened."}
      - {deed: "<us> sound the wells of <neighbour>, which turn to brine.", sign: "The wells of <neighbour.name> are salt, and rise twice a day. Water is carted in, and prices have doubled.", effects: {dear: <neighbour>}}
      - {deed: "<us> draw the first plug in <deep>, and the sea comes up across the road at <neighbour>.", sign: "Surf is breaking on the road at <neighbour.name>. It has weed in it, of a kind known only from stones.", effects: {close: <neighbour>}}
      - {deed: "The old tide, let in by <us>, passes unseen through <town>. <sleeper> drowns in a dry bed.", sign: "Someone has drowned in an upstairs room in <town.name>. For an hour that night, every candle burned green.", effects: {kill: <sleeper>}}
      - {deed: "<us> draw the great plug, and take off the people of <town> in their boats.", sign: "<town.name> lies empty under six fathoms of green water, which stands up round it like a wall. Ships ride at anchor on top.", effects: {empty: <town>}}
    agents:
      - One of <us> lodges here, in weighted boots, and sleeps against the ceiling.
      - A girl here lets up a kite each night with letters for a sailor of <us>.
      - A chandler sells rope to <us> for pearls, and is quietly building a boat.
    signs:
      - An anchor has dragged a furrow for half a mile, and then lifted clear.
      - A sounding lead lies here, with a sample of the ground in its tallow.
      - A fish of a kind known only from stones lies fresh on the ground.
    doing: [Climbing down a rope out of the sky, Netting birds from above, Burying a shipmate by letting him rise]
    clues: [Salt dried on the upper side of a stone, A barnacled bottle]
    fresh-clues: [A hull's shadow sliding over the ground, A creak of rigging overhead]
