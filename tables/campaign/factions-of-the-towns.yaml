factions:
  - name: the Sworn Carriers
    tone: plain
    members: drover
    member: sworn carrier
    special: Cracks a carter's whip at twenty feet. The target must <save dex> or drop what it holds.
    cast: {town: settlement, mark: landmark, pedlar: person, neighbour: settlement}
    seen: Hauliers in yellow hatbands, who bring every needle and barrel that the frontier cannot make. They have never lost a parcel, and they break the axles of anyone who charges less.
    leader: <leader> was born in a moving cart, cannot sleep in a bed, and knows what everyone has ordered.
    want: The sole right to carry goods for pay, signed by every settlement.
    quarrel: <rival> move their own supplies and pay no dues. The Carriers know the days and routes, and give them to anyone who looks like a robber.
    offer: <coins 120> to take a sealed crate to <town> within three days of loading it. They are the decoy, and are not told so.
    hall: <us> fill a whole yard with mules. <leader> does business from the tail of a wagon.
    steps:
      - {deed: "<us> stop all deliveries to <town> until it signs.", sign: "No cart has come to <town.name> for a week. Lamp oil and iron cost double, and the inn is dark by dusk.", effects: {dear: <town>}}
      - {deed: "<us> build a weighing station at <mark>, and patrol for loads that have gone round it.", sign: "Travellers to <town.name> are being stopped by people in yellow hatbands, who weigh their packs and keep a twentieth.", effects: {roam: <mark>}}
      - {deed: "<us> catch <pedlar> bringing needles to <neighbour>, and drive a wagon over the pack and its owner.", sign: "A pedlar has been found dead outside <neighbour.name>, with a yellow ribbon tied to one wrist.", effects: {kill: <pedlar>}}
      - {deed: "<neighbour> starts a carrying service of its own. <us> dig up its road.", sign: "The road at <neighbour.name> has been trenched from side to side. Only <us> know the way round.", effects: {close: <neighbour>}}
      - {deed: "<us> refuse to carry for anyone in <town> while its ruler holds out. The shopkeepers find one who will sign.", sign: "<town.name> has put out its ruler. Thirty loaded mules were waiting round the bend.", effects: {depose: <town>}}
      - {deed: "<us> call in a year's carriage from <town>, and take the place in settlement.", sign: "<us> hold <town.name>. Nothing goes in or out unless it is on their mules, and that includes people.", effects: {take: <town>}}
    agents:
      - A clerk of <us> sends any parcel to any settlement for <price 5>, and reads the letters.
      - A pedlar with a smashed barrow sits outside the stable of <us>, telling everyone who did it.
      - <us> keep two fresh mules here, and lend them to anyone who informs on an unsworn hauler.
    signs:
      - A handcart lies with its axle sawn through and a yellow ribbon tied to the stump.
      - A mule's grave has a proper headstone, cut with its name and years of service.
      - A yellow post has a shelf at shoulder height for resting a load. Under it is a slot for payment.
    doing: [Shifting the load of a lame mule, Searching a traveller's pack for goods carried for pay, Hauling a wagon out of a hole]
    clues: [A cast mule shoe painted yellow, A trail of packing straw]
    fresh-clues: [The crack of a long whip, Mule dung still steaming]
  - name: the Friendly Buriers
    tone: wry
    members: pilgrim
    member: burier
    special: Swings a spade and knows every grave. The walking dead have <term disadvantage> against one.
    cast: {town: settlement, deep: dungeon, neighbour: settlement, auditor: person}
    seen: A funeral club in black mittens. For a coin a month they will fetch a member's body from anywhere at all. Half the country subscribes, and the fund is empty.
    leader: <leader> spent the fund on famine relief, has told no one, and nurses every sick member with real terror.
    want: That no member should die until the money has been made good.
    quarrel: Nine of <rival> joined the club last spring, and then took up dangerous work. The Buriers want them locked up somewhere safe, or caught in a lie that voids the policy.
    offer: <coins 100> to fetch a member's body from the threshold of <deep>, or <coins 200> to swear that he is alive and need not be buried.
    hall: <us> have a shop with one splendid coffin in the window. <leader> has used it at the last thirty funerals.
    steps:
      - {deed: "<us> forbid members to go near <deep>, and picket the paths to it.", sign: "Mourners are stopping travellers from <town.name>, asking where they are going, and measuring them.", effects: {roam: <deep>}}
      - {deed: "<us> declare the road from <neighbour> unsafe for members, and take up the planks of its culverts.", sign: "The road at <neighbour.name> is shut until <us> have fitted a handrail.", effects: {close: <neighbour>}}
      - {deed: "<us> begin digging up the graves of <town> by night, for the rings.", sign: "The burial ground at <town.name> is very well raked these days."}
      - {deed: "<us> buy up every physic, blanket and egg in <neighbour> for their older members.", sign: "Everything costs double in <neighbour.name>, where the old folk are being fed custard by force.", effects: {dear: <neighbour>}}
      - {deed: "<auditor> of <town> is elected to count the fund of <us>, opens the box, and dies of the shock. One more claim falls due.", sign: "The auditor of the burial club has dropped dead in <town.name>. The funeral has been put off twice.", effects: {kill: <auditor>}}
      - {deed: "<us> buy a rite that keeps dead members walking. The dead of <town> never miss a meeting, and vote the place over to the club.", sign: "<us> govern <town.name> now. Nobody has died in it for a month, though many have stopped eating and taken to scarves.", effects: {take: <town>}}
    agents:
      - A collector for <us> signs up adventurers at <price 10> a month, and begs them to reconsider their trade.
      - <us> have put a handrail on everything here, and a woman in black mittens sniffs the meat at the inn.
      - A family keeps grandfather in a barrel, waiting for <us> to pay for the funeral.
    signs:
      - A black-edged notice warns members that the ground ahead is uneven.
      - A folding stretcher and two pairs of mittens are stored under a stone marked with an urn.
      - A grave has been marked with the same brass plate as another, turned over and engraved on the back.
    doing: [Carrying a coffin with a hinged bottom, Pressing a warm scarf on a shepherd, Pacing out a grave for someone still arguing]
    clues: [A black mitten, A paper lily]
    fresh-clues: [Slow footsteps keeping time, A smell of varnish]
  - name: the Blue Ashlars
    tone: plain
    members: soldier
    member: ashlar
    special: A blow of the mallet splits a shield or a door. Three can wall up a passage in a turn.
    cast: {town: settlement, mark: landmark, deep: dungeon, old: age, beasts: lair, neighbour: settlement, foreman: person}
    seen: Masons with blue chalk on their thumbs, who mean to wall every village before the monsters come. They take the stone from whatever is nearest, and never ask what it was holding shut.
    leader: <leader> was the only survivor of an unwalled hamlet, and sits with <leader.his> back in a corner.
    want: Ten thousand dressed blocks. The works of <old> are made of little else.
    quarrel: <rival> have not paid for a cellar built at <rival.seat>. The masons left a loose stone there, as they always do, and will say which for a share of the debt.
    offer: <coins 40> for each room of <deep> made safe for quarrymen, up to ten rooms.
    hall: The yard of <us> is stacked with altars and tomb lids, sorted by size. <leader> has the carved sides turned inwards.
    steps:
      - {deed: "<us> send gangs to strip the loose stone from the country round <mark>.", sign: "Masons are dragging stone to <town.name>, and have had the field walls and two doorsteps.", effects: {roam: <mark>}}
      - {deed: "<us> begin a great wall round <town>, and levy the cost on all that is sold inside it.", sign: "Prices have doubled in <town.name> to pay for its new wall. One stretch was a tomb, and knocks at night.", effects: {dear: <town>}}
      - {deed: "<us> cart off the rocks that shelter <beasts>, who go looking for another home.", sign: "Since the quarrying began, <beasts.many> have been seen closer to the farms. <town.name> has asked for a higher wall.", effects: {move: <beasts>}}
      - {deed: "<us> lift the stones from under the road at <neighbour>, which has declined to be walled.", sign: "The road at <neighbour.name> has fallen in. Its footings were seen going by on a sledge.", effects: {close: <neighbour>}}
      - {deed: "<us> quarry away the doorway of <deep>. Something comes out by night and kills their foreman, <foreman>.", sign: "The masons' foreman has been killed in a locked hut. Farmers are crowding into <town.name> and thanking <us> for the wall.", effects: {kill: <foreman>}}
      - {deed: "<us> finish the wall of <town>, brick up all its gates but one, and keep the key.", sign: "<us> hold <town.name>. Nobody is let out after noon, for their own safety.", effects: {take: <town>}}
    agents:
      - A surveyor of <us> has chalked the line of a future wall here. It leaves out the three poorest households.
      - <us> buy carved stone here at <coins 5> a block, and the old graves have lost their markers.
      - A mason of <us> with a crushed hand sells the lodge's secret grip for <price 20>. It gets a bed and a hearing from any of them.
    signs:
      - A statue's head and feet lie ten feet apart. The body has been sawn out.
      - Every boulder here bears a blue number.
      - A broken sledge still carries a tomb door, with the seals unbroken round its edge.
    doing: [Dragging a lintel on rollers, Tapping an old stone and listening, Prising the lid from a tomb]
    clues: [A blue thumbprint, A row of wedge holes in a rock]
    fresh-clues: [The ring of a chisel, Stone dust hanging in the air]
  - name: the Vantry Family
    tone: wry
    members: soldier
    member: Vantry retainer
    special: Steps in front of any blow aimed at a member of the family, and takes it instead.
    cast: {town: settlement, deep: dungeon, heir: person, neighbour: settlement}
    seen: Old nobility, back from exile with a trunk of title deeds and retainers in moth-eaten green. The deeds are real. They were good landlords, and cannot see why the squatters object.
    leader: <leader>, a Vantry on the mother's side, knows every field from a nursery rhyme, and is hurt when one has been renamed.
    want: To be paid one peppercorn by every household, and so acknowledged as its lord.
    quarrel: By the deeds, <rival.seat> stands on Vantry land. <rival> have stolen the page that says so, and its return is worth <coins 200>.
    offer: <coins 250> for the family's boundary seal, which a fleeing steward hid under a flat stone ten paces from the entrance of <deep>.
    hall: <us> rent two rooms over a butcher. <leader> receives petitioners there, under a canopy that touches both walls.
    steps:
      - {deed: "<us> serve notice on every house in <town>.", sign: "A green paper hangs on each door in <town.name>, and a good many in the privies."}
      - {deed: "<us> find that the road at <neighbour> runs through their old rose garden, and put a gate across it.", sign: "The road at <neighbour.name> has been locked, and marked Private.", effects: {close: <neighbour>}}
      - {deed: "<us> betroth young <heir> to a foreign banker's child, and hire fifty pikes with the dowry to beat the bounds of <town>.", sign: "Pikemen in new green coats are going round the fields of <town.name>, asking people how they got in.", effects: {roam: <town>}}
      - {deed: "<us> prove from their deeds that the ruler of <neighbour> is their under-gardener. The ruler, shaken, resigns.", sign: "<neighbour.name> needs a new ruler. The last has been shown some papers, and is pruning.", effects: {depose: <neighbour>}}
      - {deed: "<us> revive eighty years of market dues in <town>, with apologies.", sign: "Everything costs double in <town.name>. Half of it goes to <us>, who send a nice note.", effects: {dear: <town>}}
      - {deed: "<us> march into <town>, and turn out whoever will not pay the peppercorn.", sign: "A green heron flies over <town.name>. The stubborn families are living in carts, and <us> bring them soup.", effects: {take: <town>}}
    agents:
      - A very old servant of <us> goes round with an inventory, recognising people's spoons.
      - One household here has paid its peppercorn to <us>, and has a new roof and no friends.
      - A cousin of <us> sells knighthoods at <price 150>, valid from the restoration.
    signs:
      - A sunken boundary stone has been dug up and scrubbed, and its heron painted green.
      - A new gate stands by itself, with no fence, marked "Private".
      - A ring of pegs and green string marks out where the summer house used to be.
    doing: [Beating the bounds with peeled wands, Comparing the view with an old painting, Serving a thin lunch on enormous silver]
    clues: [A green button stamped with a heron, A flake of very old sealing wax]
    fresh-clues: [A cracked trumpet, A smell of mothballs]
  - name: the Lenders of the Open Hand
    tone: grim
    members: soldier
    member: debt collector
    special: Fights to seize, not to kill. On a hit, <save str> or lose your most valuable visible possession.
    cast: {town: settlement, deep: dungeon, neighbour: settlement, debtor: person}
    seen: Bankers in white gloves who lend seed and tools to settlers whom no one else would trust. Defaulters work off the debt, wearing one glove, and few have ever finished.
    leader: <leader> wore the single glove for nineteen years, paid in full, and thinks that anyone could.
    want: Enough bonded labour to dig the treasure out of the ruins by the cartload.
    quarrel: <rival> shelter nine runaway debtors. The Lenders pay <coins 30> a head for them, and have been buying up every note that <rival.leader> ever signed.
    offer: A loan of <price 500> to fit out an expedition, with <price 700> due thirty days after it is drawn. One character stays behind as surety, or signs for all.
    hall: <us> have a counting house with barred glass windows. <leader> sits behind one, eating the same gruel as the debtors.
    steps:
      - {deed: "<us> call in every loan in <town>, and seize the shopkeepers' stock.", sign: "Furniture stands in the street at <town.name> with tickets on it. What is left in the shops costs double.", effects: {dear: <town>}}
      - {deed: "<us> march thirty defaulters from <town> to dig at <deep>.", sign: "A column of one-gloved people has left <town.name> with shovels. The youngest had to run to keep up."}
      - {deed: "Six diggers run from <us>, who send collectors through the country round <neighbour>.", sign: "Men in white gloves are searching the barns round <neighbour.name>, with a book of faces.", effects: {roam: <neighbour>}}
      - {deed: "<us> buy the notes of the ruler of <neighbour>, and present them all on one morning.", sign: "The ruler of <neighbour.name> has been led away in one glove.", effects: {depose: <neighbour>}}
      - {deed: "Half the diggers at <deep> are dead, and <us> rule that debts pass to neighbours. <debtor> of <town> refuses, and is worked to death as an example.", sign: "In <town.name>, people are nursing neighbours whom they hate. One who would not pay a dead man's debt has come home on a hurdle.", effects: {kill: <debtor>}}
      - {deed: "<us> foreclose on the whole of <town>, and march its people out to dig each dawn.", sign: "<us> own <town.name>. A white hand is painted on every door, and even the babies wear one glove.", effects: {take: <town>}}
    agents:
      - A clerk of <us> stores treasure for nothing and honours its receipts at any branch. He also reports the totals.
      - The best farm here was started with a loan from <us>. Its owner will fight anyone who speaks ill of them.
      - A girl of twelve wears the single glove of <us> for her dead father's plough. <price 85> would free her.
    signs:
      - An abandoned hut has a white hand painted on the door and a cradle still inside.
      - A single glove has been nailed to a post with the hand still in it.
      - A trial pit ten feet deep has a ladder that can be drawn up from above.
    doing: [Leading a repossessed cow, Reading a prisoner the sum still owed, Checking strangers against a book of faces]
    clues: [A white glove gone grey, A lot ticket on a string]
    fresh-clues: [The click of counting beads, A dozen people trudging and two strolling]
  - name: the Boilers
    tone: wry
    members: pilgrim
    member: boiler
    special: Throws a ladle of hot lye once a fight. The target must <save dex> or be blind for a round.
    cast: {town: settlement, deep: dungeon, neighbour: settlement, beasts: lair}
    seen: Reformers with scalded red arms, who believe that sickness comes from dirt. They are right, have halved the deaths of infants, and have lately begun to find dirt in books and persons.
    leader: <leader> was a midwife's drudge, has not touched another human being in six years, and misses it.
    want: Everything in the country washed, and whatever cannot be washed burnt.
    quarrel: They have traced a flux to the drains at <rival.seat>. <rival> threw the inspector in; a bucket of the evidence is worth <coins 60>.
    offer: <coins 150> to carry six casks of quicklime into <deep> and empty them at least four rooms in.
    hall: Steam rolls day and night from the wash-house of <us>. <leader> interviews visitors through a wet sheet, after their bath.
    steps:
      - {deed: "<us> set up coppers on the paths round <town>, and bathe all comers by force.", sign: "Travellers from <town.name> are pink and angry. Their maps have come back as pulp.", effects: {roam: <town>}}
      - {deed: "<us> boil the entire stock of the shops in <neighbour>, including the cheese.", sign: "Prices have doubled in <neighbour.name>. What remains is very clean.", effects: {dear: <neighbour>}}
      - {deed: "<us> burn a cartload of old books and hangings from <deep>, in the middle of <town>.", sign: "<us> have had a bonfire in <town.name>. Smugglers now pay half as much again for anything with dust on it."}
      - {deed: "<us> trace a flux to <beasts>, and lime the place until nothing in it is alive.", sign: "<us> have wiped out a den of <beasts.many>, and brought the bones to <town.name> to be washed. They say that they did not notice any fighting.", effects: {clear: <beasts>}}
      - {deed: "<us> show the people of <neighbour> what is living in their ruler's wig.", sign: "The ruler of <neighbour.name> has been shaved, scrubbed and dismissed.", effects: {depose: <neighbour>}}
      - {deed: "<us> find one case of fever in <town>, take charge, and put the whole place through the copper.", sign: "<us> hold <town.name>. It has no thatch, bedding, books or beards left. The fever has stopped, as they keep pointing out.", effects: {take: <town>, dear: <town>}}
    agents:
      - A sister of <us> cleans wounds for nothing, with a scrubbing brush. No patient of hers has lost a limb.
      - <us> have padlocked one household's well here, and sell boiled water that tastes of kettle.
      - An old man who has not washed since his wife died is besieged in his loft by <us>.
    signs:
      - A boulder has been scrubbed white on every side that can be reached.
      - A hermit's bedding has been burnt in a neat square, and a bar of soap left in its place.
      - A copper big enough for two stands on a ring of stones, with steps up to it.
    doing: [Boiling their own boots, Shaving a protesting tinker, Burying a dead crow with tongs]
    clues: [A sliver of grey soap, A dusting of lime]
    fresh-clues: [A smell of wet laundry, Suds not yet burst]
  - name: the Assize Riders
    tone: grim
    members: soldier
    member: assize rider
    special: Casts a noose from the saddle. The target must <save dex> or be dragged.
    cast: {town: settlement, mark: landmark, accused: person, neighbour: settlement}
    seen: A travelling court in red hoods, with a folding gallows. The kingdom that appointed them is gone. They take no bribes, and know only one sentence.
    leader: <leader> has hanged a brother and two friends, and rereads the evidence every night hoping for no mistake.
    want: One law for the whole frontier, and every local ruler answerable to it.
    quarrel: <rival.leader> of <rival> has ignored three summonses over a death last year. Serving the fourth, which must touch bare skin, earns <coins 150>.
    offer: <coins 100> to bring <accused>, a witness, alive from <town>. The witness has been paid to stay away and will be killed for coming.
    hall: <us> sit in a barn, under the beam that they use. <leader> hears any case for <price 1>, and there is no appeal.
    steps:
      - {deed: "<us> rule that taking goods from tombs is theft unless licensed, and ride the paths round <mark> to search packs.", sign: "Red hoods are stopping travellers near <town.name>. A licence to enter tombs is <price 50> a head, and they have the gallows with them.", effects: {roam: <mark>}}
      - {deed: "<us> try the traders of <neighbour> for short weight, and hang one. The rest shut their shops.", sign: "A baker has been hanged in <neighbour.name> over two ounces. Few dare sell anything, and they ask double.", effects: {dear: <neighbour>}}
      - {deed: "<us> put the ruler of <town> out of office, for governing without a warrant.", sign: "<us> have turned out the ruler of <town.name>, and warned the next that the case is still open.", effects: {depose: <town>}}
      - {deed: "<us> find <accused> hiding in <town>, and hang their own witness for failing to appear.", sign: "A witness has been hanged in <town.name>, and the trial has had to be abandoned for want of one.", effects: {kill: <accused>}}
      - {deed: "<us> outlaw all in <neighbour> who have spoken against a verdict, and bar the road to starve them in.", sign: "The road at <neighbour.name> is shut by order of the court. A dozen respectable people have taken to the wilds.", effects: {close: <neighbour>}}
      - {deed: "<us> hang <town.ruler> at <mark>, and sit in permanent session over <town>.", sign: "The ruler of <town.name> is hanged, and a red hood stands behind the new one. The households are being tried in order, street by street.", effects: {kill: <town.ruler>, take: <town>}}
    agents:
      - <us> have a locked box here for accusations. It is full every week, and neighbours no longer speak.
      - A bailiff of <us> pays <coins 25> for any outlaw on his list. The youngest is fourteen.
      - A goatherd won her land back from a rich neighbour before <us>, and keeps a bed ready for any friend of theirs.
    signs:
      - Four square holes and a trampled patch show where a gallows stood. The verdict is on a stake.
      - A woman's skeleton hangs in chains, over a notice giving the weight of the bread.
      - Twelve flat stones lie in two rows, facing a thirteenth.
    doing: [Trying a horse thief at the roadside, Leading three prisoners on one rope, Oiling the hinges of a gallows]
    clues: [An offcut of new rope, A summons weighted with a stone]
    fresh-clues: [A mallet rapped three times, A voice calling for silence]
  - name: the Night Porters
    tone: wry
    members: smuggler
    member: night porter
    special: Climbs anything. In place of a blow, may take one small thing from a foe's belt or pack.
    cast: {town: settlement, deep: dungeon, neighbour: settlement, victim: person}
    seen: Thieves who wear one grey sleeve and sell yearly exemptions from burglary. They honour these strictly, feed their orphans well, and train them on everyone who has not paid.
    leader: <leader> is plump, goes to bed at nine, and returns your purse at the end of each meeting.
    want: To be made the official watch, with a salary, and give up climbing.
    quarrel: <rival> paid for an exemption in bad coin. The Porters have a plan of <rival.seat> and will give it to anyone who will make an example.
    offer: <coins 140> to break into a house in <town> and put back a clock, taken in error from a subscriber.
    hall: <us> run a lost property office. <leader> can usually find an article within the hour, and sometimes before it is missed.
    steps:
      - {deed: "<us> take every door in <town> in one night, to show the need for a watch.", sign: "Blankets hang in the doorways of <town.name>. The doors are stacked in a field, in order."}
      - {deed: "<us> empty the shops of <neighbour>, and offer the goods back as lost property.", sign: "Everything in <neighbour.name> costs double, having been bought twice.", effects: {dear: <neighbour>}}
      - {deed: "<us> begin storing goods in the mouth of <deep>, and carry them out by night.", sign: "People with one grey sleeve have been met miles from <town.name>, with a wardrobe.", effects: {roam: <deep>}}
      - {deed: "The ruler of <neighbour> refuses to subscribe. <us> remove the seal, the chain and the bed, with the ruler in it.", sign: "The ruler of <neighbour.name> woke up on the common, and has been laughed out of office.", effects: {depose: <neighbour>}}
      - {deed: "<us> begin drilling as watchmen, and drop their apprentices, who turn to knives. <victim> meets them outside <town>, and is killed.", sign: "A traveller has been stabbed outside <town.name> for a pair of boots. <us> have sent a wreath, and call it amateur work.", effects: {kill: <victim>}}
      - {deed: "<town> hires <us> as its watch, and hands over all the keys.", sign: "<us> have <town.name>. Not one theft has been reported, since it is all theirs now.", effects: {take: <town>}}
    agents:
      - A polite child sells exemptions from <us> at <price 20> a year. Those who refuse lose their left boots the same night.
      - A rag dealer buys anything for <us> at half its worth, and asks only whether the owner is large.
      - A retired burglar of <us> has bad knees and will talk anyone through a lock for the price of a drink.
    signs:
      - A door stands in a frame in the open, fitted with nine different locks, all much scratched.
      - Thirty empty purses have been pushed under one stone.
      - A tailor's dummy hung with tin cups leans in a hollow, its pockets worn through.
    doing: [Teaching children to run without a sound, Carrying a harp under a blanket, Thrashing a freelance pickpocket]
    clues: [A bent pin and a blob of wax, A chalked cat with two tails]
    fresh-clues: [An owl that needs more practice, A pack strap found neatly unbuckled]
  - name: the Expectant
    tone: wry
    members: cultist
    member: doomsayer
    special: Has nothing left to fear, and cannot be frightened, bribed or blackmailed.
    cast: {town: settlement, mark: landmark, neighbour: settlement}
    seen: A gentle sect who wear their travelling clothes at all times, because the world ends very shortly. They give away everything they own, and have started on other people's things.
    leader: <leader> has foretold a flood, a fire and a two-headed calf correctly, and would give anything to be wrong.
    want: Every debt forgiven, every prisoner freed and every store eaten before the day.
    quarrel: <rival> are making plans for next year, which is blasphemy, and have been buying converts' farms for a song. The sect wants the deeds stolen and burnt.
    offer: All the money they have left, <coins 230>, to fetch a member's estranged daughter from <town> before the end.
    hall: <us> sit on their luggage in a house with no door. <leader> works out the date afresh on a slate each dawn.
    steps:
      - {deed: "<us> convert a third of <town>, and work stops.", sign: "Animals wander loose in <town.name>, and the smith has said goodbye to everybody."}
      - {deed: "<us> break open the stores of <town>, and hold a week's feast.", sign: "Drunks sleep on empty sacks in <town.name>. Whatever is left costs double.", effects: {dear: <town>}}
      - {deed: "<us> go out in bands round <neighbour>, to free other people from their belongings.", sign: "Kind people in travelling clothes are untying all the goats round <neighbour.name>.", effects: {roam: <neighbour>}}
      - {deed: "The ruler of <neighbour> joins <us>, forgives all taxes, and gives the office to a passer-by.", sign: "<neighbour.name> has a new ruler, who had only stopped to ask the way.", effects: {depose: <neighbour>}}
      - {deed: "<us> sit down on the road at <town> with their luggage, so as to be collected first.", sign: "The road at <town.name> is blocked by three hundred people and their trunks. They say that it will not be for long.", effects: {close: <town>}}
      - {deed: "<us> lead all <town> out to <mark> for the end. It does not come. <leader> dies of relief, and there is nothing to eat.", sign: "The world has not ended at <town.name>. Its people had eaten the seed corn, and hundreds are going from farm to farm with their luggage, asking about lunch.", effects: {kill: <leader>, dear: <town>, roam: <town>}}
    agents:
      - A convert of <us> is trying to give away a good house. His wife follows him about, declining on people's behalf.
      - A preacher of <us> forgives the party, loudly and in detail, whenever they pass.
      - A sharp dealer lends to <us> at any rate they like, and borrows from them far more.
    signs:
      - A plough stands where it was left, with "Goodbye" chalked on the share.
      - A row of open birdcages hangs from a pole.
      - A calendar has been cut into a rock. It stops partway along a line, with a small flourish.
    doing: [Saying farewell to the scenery, Untying someone else's goat, Eating the seed corn with honey]
    clues: [A house key thrown away, A luggage label with no address]
    fresh-clues: [Happy weeping, Coins dropped along the way and not yet dusty]
  - name: the Inkhorns
    tone: wry
    members: pedlar
    member: crier
    special: Can be heard a mile off. Whatever the party does to one is known in every settlement within a week.
    cast: {town: settlement, deep: dungeon, neighbour: settlement, youth: person}
    seen: Printers and criers with black fingernails, who put out the frontier's only news-sheet. It has exposed two poisoners and a false priest. In quiet weeks they arrange for something to happen.
    leader: <leader> can read upside down and backwards, and has everyone's obituary ready in a drawer.
    want: A story big enough to pay for the new press. A war would do.
    quarrel: <rival> broke their old press over an article that was mostly true. <us> pay <coins 80> for any private letter of <rival.leader>.
    offer: <coins 15> for each first-hand account of a dungeon room with something horrible in it, and <coins 60> for a piece of the horror.
    hall: The press of <us> thumps all night. <leader> buys news at a hatch, and sells silence at the back door.
    steps:
      - {deed: "<us> print a guide to the riches of <deep> that leaves out the dangers, and send criers to watch who goes in.", sign: "Farm boys with kitchen knives are setting out from <town.name>, each with a pamphlet and followed by a sketcher.", effects: {roam: <deep>}}
      - {deed: "<us> report a shortage in <neighbour>. By noon it is true.", sign: "People are fighting over candles in <neighbour.name>, and prices have doubled.", effects: {dear: <neighbour>}}
      - {deed: "<youth> dies at <deep> with the guide in one hand. <us> blame <town>, and print a forged confession.", sign: "A young treasure hunter is dead, and the news-sheet says that someone in <town.name> has confessed. It has sold out.", effects: {kill: <youth>}}
      - {deed: "<us> print the letters of the ruler of <neighbour>, with improvements.", sign: "The ruler of <neighbour.name> has resigned, and is going about asking what the third letter meant.", effects: {depose: <neighbour>}}
      - {deed: "<us> tell <neighbour> that <town> is arming, and the reverse. <neighbour> barricades its road.", sign: "The road at <neighbour.name> is barricaded against <town.name>. Both have ordered extra copies.", effects: {close: <neighbour>}}
      - {deed: "<us> want a war to report, and get one. Their readers march on <town>, and burn it.", sign: "<town.name> has been burnt by a mob. A full account was on sale two hours before it started.", effects: {burn: <town>}}
    agents:
      - A crier of <us> reads the news aloud for a coin, and stops before the ending until paid again.
      - A sketcher for <us> draws every armed stranger. The pictures are reused for wanted notices.
      - A baker, ruined by a misprint of <us>, is saving up to have someone's fingers broken.
    signs:
      - A news-sheet pasted to a rock reports a sea serpent on this very spot.
      - A huge three-toed wooden foot on a pole has been hidden, not very well.
      - A pigeon basket hangs on a stake, with slips of paper and a promise of payment for disasters.
    doing: [Interviewing a reluctant shepherd, Making monstrous footprints, Arranging bones to be sketched]
    clues: [A lead letter trodden into the ground, A sheet of exclamations with blanks for names]
    fresh-clues: [Wet paste on a notice, A voice asking how that made someone feel]
  - name: the Mothers of the Levy
    tone: grim
    members: poacher
    member: levy mother
    special: Shoots for the legs. Anyone hit must <save con> or move at half pace until they have rested.
    cast: {town: settlement, mark: landmark, deep: dungeon, recruiter: person, neighbour: settlement}
    seen: Parents whose children went off to fight or delve and never came back. Each wears a small shoe round the neck. Their petitions went unanswered, and now they carry crossbows.
    leader: <leader> lost four, still buys bread for six, and has never been heard to raise <leader.his> voice.
    want: No one under twenty-five to carry a weapon or a torch for pay, ever again.
    quarrel: <rival> took on five youngsters last month. The Mothers will pay <coins 40> for each one brought home, willing or not.
    offer: <coins 160>, collected in a stocking, to bring home a red-haired girl who died at <deep>. Her friends left her under stones by the entrance.
    hall: <us> meet in a kitchen papered with portraits. <leader> feeds every adventurer who calls, and asks who should be told.
    steps:
      - {deed: "<us> stand outside the house of every hireling in <town>, until none dares take work.", sign: "Hirelings in <town.name> want to be met after dark. Women with small shoes round their necks are watching the doors."}
      - {deed: "<us> seize <recruiter>, who has been signing on torchbearers in <neighbour>, and leave the body at <mark>.", sign: "A recruiter last seen in <neighbour.name> has been found with seven bolts in the legs, and the drum hung overhead.", effects: {kill: <recruiter>}}
      - {deed: "<us> watch the paths to <deep>, and shoot to lame.", sign: "Two young people have been carried home to <town.name>. They will not walk far again, and their parents have thanked <us>.", effects: {roam: <deep>}}
      - {deed: "<us> fell a barricade across the road at <neighbour>, and let nobody young go by.", sign: "The road out of <neighbour.name> is shut. Nobody has left home since.", effects: {close: <neighbour>}}
      - {deed: "The ruler of <town> calls up twenty youths for the watch. <us> walk in with crossbows, and the ruler leaves.", sign: "<town.name> has a new ruler, whose first act was to burn the muster roll.", effects: {depose: <town>}}
      - {deed: "<us> take <town>, and lock everyone under twenty-five in its cellars.", sign: "<us> hold <town.name>. It is very quiet, and good hot meals are passed down through the gratings.", effects: {take: <town>}}
    agents:
      - One of <us> sits by the inn door with her knitting, and asks each of the party's hirelings how old they are.
      - <us> keep a cellar here where runaways are locked up. One has been there three years.
      - A father from <us> buys dead adventurers' belongings at full price, hoping to recognise something.
    signs:
      - A board on a post reads "Come home Wil, nobody is angry". It has been repainted many times.
      - A crock under a flat stone holds biscuits, dry socks and a note telling the finder to turn back.
      - A dozen cheap swords have been bent double and driven into the ground.
    doing: [Leading a youth home with his hands tied, Calling a name in all directions, Turning over a corpse to see its face]
    clues: [A child's portrait left under a pebble, A darning needle]
    fresh-clues: [A hoarse voice calling one name, A crossbow being wound]
  - name: the Seventh-Year Storers
    tone: grim
    members: halfling
    member: storer
    special: Bursts a bag of flour once a fight, hiding everyone within ten feet. Any flame then deals <damage 1d6> to all inside.
    cast: {town: settlement, mark: landmark, gleaner: person, neighbour: settlement}
    seen: Gaunt halflings with a crust sewn into each cuff, the last of a country that starved. They buy grain and bury it. Twice they have fed a whole district for nothing, and they will not open a pit for anything less.
    leader: <leader> chose who ate in the last month of the famine, and still weighs every meal.
    want: Seven years' food under the ground, whoever goes hungry meanwhile.
    quarrel: <rival> found one of their pits and emptied it. The Storers pay <coins 150> to have the thirty sacks brought back from <rival.seat>, and will poison them otherwise.
    offer: <coins 130> to fetch a runaway clerk from <town>, before he sells the map of the pits. He wants only to feed his sister's children.
    hall: <us> keep a warehouse with seven locks and no rats. <leader> gives any beggar one exact meal, and watches it eaten.
    steps:
      - {deed: "<us> buy all the grain in <town> at twice its worth.", sign: "Everyone in <town.name> has money, and prices have doubled.", effects: {dear: <town>}}
      - {deed: "<us> bury the grain near <mark>, and set slingers to walk the ground.", sign: "Thin children from <town.name> sit in a row on the waste, just out of sling range.", effects: {roam: <mark>}}
      - {deed: "<gleaner> of <town> digs for the grain, and <us> shoot to kill.", sign: "Someone from <town.name> has been shot with an apron full of barley. The halflings picked up every grain.", effects: {kill: <gleaner>}}
      - {deed: "<us> buy the seed corn of <neighbour>, and its plough oxen for salting.", sign: "<neighbour.name> has nothing left to sow or plough with, and food costs double.", effects: {dear: <neighbour>}}
      - {deed: "The people of <neighbour> learn that their ruler took a commission from <us> on every sack.", sign: "The ruler of <neighbour.name> has been driven out by people almost too weak to throw things.", effects: {depose: <neighbour>}}
      - {deed: "<town> begs <us> to open one pit. They weigh its children, and judge that it is not yet a famine. The living leave.", sign: "<town.name> is abandoned. Its people ate the thatch before they went.", effects: {empty: <town>}}
    agents:
      - A buyer for <us> pays double for any food that will keep, and eats the sweepings.
      - An old woman here was fed for a year by <us>, and will hide any of them from anyone.
      - A carter has hauled for <us> blindfold, counted the turns, and will sell the way to a grain pit for <price 40>.
    signs:
      - A round patch of ground rings hollow. Under a foot of clay are twenty sacks of barley and a set crossbow.
      - Sixty very small graves are marked on one stone, brought from another country.
      - Dead rats hang in a row from a cord, with the date of each.
    doing: [Picking spilt grain out of the dirt, Dividing one loaf with a thread, Sweeping away their own cart tracks]
    clues: [Small floury footprints, A sack mended nine times]
    fresh-clues: [A smell of damp barley, A spade patting earth flat]
  - name: the Assayers
    tone: wry
    members: cultist
    member: assayer
    special: Sees magic through smoked spectacles. A thrown pinch of lead dust stops one item working for a turn.
    cast: {town: settlement, deep: dungeon, neighbour: settlement, keeper: person}
    seen: Alchemists in smoked spectacles, who test coin and name magic for a fee. They hold that enchantments leak, like lead into wine, and want them all in one safe place, which is theirs.
    leader: <leader> carried a wand in one pocket for ten years, and that leg is now glass to the hip.
    want: Every magical thing in the country registered, and the strong ones locked in their vault.
    quarrel: <rival.leader> of <rival> owns a luck charm that <us> rightly believe is making everyone near it barren. They pay <coins 220> for it and lend a lead box.
    offer: They name any item's powers for nothing if it is registered, and pay <coins 300> for anything enchanted out of <deep>.
    hall: <us> work over a lead-lined vault. The cat has two shadows. <leader> insists that this is within limits.
    steps:
      - {deed: "<us> send searchers with dowsing rods through <town> and the farms round it.", sign: "Heirlooms are leaving <town.name> in lead boxes. Receipts are left on the pillows.", effects: {roam: <town>}}
      - {deed: "<us> find a trace of enchantment in the coin of <neighbour>, and impound half of it and most of the stock.", sign: "Prices have doubled in <neighbour.name>, and all change is handed over with tongs.", effects: {dear: <neighbour>}}
      - {deed: "<us> put a hut outside <deep>, and buy whatever magic comes out at half its worth, by force.", sign: "Some delvers have come into <town.name> with a receipt in place of a sword."}
      - {deed: "A wagon of <us> overturns at <neighbour>, and spills a crate of wands.", sign: "The road at <neighbour.name> is shut. Part of it is singing, and part now leads to last week.", effects: {close: <neighbour>}}
      - {deed: "The vault of <us> at <us.seat> begins to leak. Its keeper, <keeper>, goes down to look, and is turned to glass.", sign: "People are arriving in <town.name> with hens that lay keys. They say that <us> have lost a keeper, and have put the remains in a window.", effects: {kill: <keeper>}}
      - {deed: "<us> need a bigger vault. They seize <town>, and fill every cellar in it.", sign: "<us> have taken over <town.name>. Its smoke goes downwards now, and residents are told that this is within limits.", effects: {take: <town>}}
    agents:
      - A tester for <us> bites coins for a living, and names any potion for <price 15> by giving a drop to a mouse.
      - <us> have taken away the charm that kept rats from the stores here. There are fewer stillbirths, and far more rats.
      - A clerk of <us> will sell, for <price 60>, the list of who has registered what.
    signs:
      - A lead stake bears a date and the words "Do not camp here for 300 years".
      - A caged mouse skeleton hangs from a tripod. It has antlers.
      - A patch of ground has been dug out in a perfect circle and carried away.
    doing: [Following a twitching rod, Carrying a ring between two ten-foot poles, Counting each other's fingers]
    clues: [A cracked lens of smoked glass, A curl of lead foil]
    fresh-clues: [A sting of acid in the nose, A rapid wooden ticking]
  - name: the Clean Hands
    tone: grim
    members: soldier
    member: cordon guard
    special: Fights with a ten-foot fork. On a hit, <save str> or be pinned out of reach.
    cast: {town: settlement, mark: landmark, fugitive: person, neighbour: settlement}
    seen: Plague wardens in waxed linen, who shut up a city with its people inside and so saved a kingdom. They have followed the last nine fugitives here.
    leader: <leader> had a family in that city, and must believe that it was necessary.
    want: The nine found and burnt, with everyone who has shared a roof with them. One of the nine does carry it.
    quarrel: <rival> took in a sick stranger last winter, and will not say where the grave is. The wardens mean to fire <rival.seat> to be sure.
    offer: <coins 160> to lodge in <town> and learn who never bathes in company. The marks are under the arm.
    hall: <us> live behind a ditch of lime. <leader> speaks to callers across it, and burns the chair afterwards.
    steps:
      - {deed: "<us> strip and search everyone who passes <mark>.", sign: "A heap of travellers' clothes is smouldering on the way to <town.name>. A pedlar with a boil was not let go.", effects: {roam: <mark>}}
      - {deed: "<us> stake off the road at <town>, and shoot whoever crosses.", sign: "The road at <town.name> is shut for plague. The people behind the stakes are calling out that they are well.", effects: {close: <town>}}
      - {deed: "<us> find <fugitive>, one of nine who fled a plague house, in <neighbour>, and burn the house with its door nailed. The body has no marks.", sign: "<us> have burnt a house in <neighbour.name> with someone in it, for fear of plague. They are hunting eight more.", effects: {kill: <fugitive>}}
      - {deed: "<us> burn every bale and sack that has come to <neighbour> this year.", sign: "Soot has been falling on <neighbour.name> for two days. Food and cloth cost double.", effects: {dear: <neighbour>}}
      - {deed: "The ruler of <town> is found to have hidden a sick child. <us> carry off the whole household on forks.", sign: "<town.name> has a new ruler. The last is in a hut behind a ditch of lime, and food is no longer thrown over.", effects: {depose: <town>}}
      - {deed: "<us> ring <town> with stakes, and burn it. The one who had the plague left the day before.", sign: "<town.name> has been burnt, and few got past the forks. The wardens are already asking the way to the next place.", effects: {burn: <town>}}
    agents:
      - A searcher of <us> sits by the well, and writes down who draws more water than last week.
      - A laundress here is one of the nine whom <us> hunt. She is healthy, and has married.
      - A warden of <us> has found the marks on his own body, and begs to be taken somewhere empty.
    signs:
      - A cottage has been burnt, with its door still barred from outside.
      - A long mound is white with lime. A number is cut on a stake at one end.
      - A dead dog lies full of arrows that nobody has come near enough to pull out.
    doing: [Making a family undress at fork's length, Burning a bed, Washing one another in vinegar]
    clues: [A scrap of waxed linen, Bootprints edged with lime]
    fresh-clues: [A reek of vinegar, Muffled voices ordering someone to stand still]
  - name: the Star Tenders
    tone: wondrous
    members: pilgrim
    member: star-tender
    special: Unhoods a lantern of starlight once a fight. All facing it must <save wis> or stand gazing for a round.
    cast: {town: settlement, mark: landmark, deep: dungeon, neighbour: settlement, elder: person}
    seen: Climbers in soot-blue coats, who gather fallen stars, nurse them in lanterns and send them up again. Fewer rise each year than fall.
    leader: <leader> once held a star bare-handed, and the bones of that hand shine through any glove.
    want: One night of perfect darkness over the whole country, so that the weakest can see their way home.
    quarrel: <rival> keep a fallen star at <rival.seat> to read by. It is one of a constellation, and sailors are already going astray.
    offer: A lantern that never needs oil, for carrying a mirror into <deep> and coaxing out the light that has crawled in there.
    hall: The loft of <us> glows through its slates. <leader> goes along the shelves with a dropper, feeding each lantern dew.
    steps:
      - {deed: "<us> raise a mast at <mark>, and send up seven stars.", sign: "A new, crooked constellation hangs very low over <town.name>."}
      - {deed: "<us> buy all the oil, tallow and fuel in <town>, and sink it.", sign: "A candle costs double in <town.name>, and so does anything cooked or forged. The sky above it is twice as thick with stars.", effects: {dear: <town>}}
      - {deed: "A shower of stars falls round <deep>, and <us> go out with nets.", sign: "Lights are lying in the grass beyond <neighbour.name>, and people in blue coats run among them all night.", effects: {roam: <deep>}}
      - {deed: "<us> put out every fire in <neighbour> for a night. <elder>, who is very old, climbs on a roof to see the stars go up, and falls in the dark.", sign: "The hearths of <neighbour.name> were filled with wet sand, and sixty stars went up. An old neighbour fell from a roof while watching, and is dead.", effects: {kill: <elder>}}
      - {deed: "<us> lay a star too heavy to lift in the road at <neighbour>, and build a hood over it.", sign: "The road at <neighbour.name> is shut. Those who tried it came back with their shadows burnt off.", effects: {close: <neighbour>}}
      - {deed: "<us> take <town>, draw the dark over it, and open every lantern that they have. The dark does not lift.", sign: "It has been night in <town.name> for a week, and <us> keep it so. Stars drift between the houses at the height of a hand.", effects: {take: <town>}}
    agents:
      - One of <us> lies on a roof here every night with a chart, pricking out the ones that have gone.
      - A child here keeps a star in a jug, and is hiding it from <us>. It is growing dim.
      - An old climber of <us> can tell anyone which star is theirs, and whether it is steady.
    signs:
      - A bowl of fused glass, ten feet wide, has been lined with fleece and left empty.
      - A net of black silk is stretched between three poles, scorched through in the middle.
      - A small grave is heaped with white pebbles that glimmer after dark.
    doing: [Carrying a hooded lantern between two poles, Running with a net and looking up, Singing to a cinder]
    clues: [A bead of melted sand, A scorched blue mitten]
    fresh-clues: [Shadows pointing the wrong way, A high thin ringing]
  - name: the Seed Bearers
    tone: wondrous
    members: pilgrim
    member: seed bearer
    special: Throws down a seed once a fight. It is a thicket ten feet across by the next round.
    cast: {town: settlement, mark: landmark, deep: dungeon, neighbour: settlement, beasts: lair}
    seen: Gardeners with earth in the folds of their green hoods. For sixty generations they have carried the seed of the tree that will hold up the sky when the present one falls. It has begun to split.
    leader: <leader> sleeps curled round it, and has white rootlets in one forearm.
    want: To plant it in the right ground. The trunk will be three miles thick.
    quarrel: <rival> have taken a paring of the husk, and sell it as a cure. It works, and the seed has been bleeding sap ever since.
    offer: A pip that grows into a house overnight, for a jar of soil from the lowest floor of <deep>.
    hall: <us> keep a barn, whose roof has had to be raised twice. <leader> lets visitors lay an ear to the husk and hear wind in leaves.
    steps:
      - {deed: "<us> go out to taste the earth at <mark> and all round it.", sign: "Gardeners have been kneeling in the fields of <town.name>. Each has left a ring of flowers that nobody can name.", effects: {roam: <mark>}}
      - {deed: "<us> drag the seed through <neighbour>, and its sap runs into the road.", sign: "A wood has come up through the road at <neighbour.name> in one night. No cart can pass.", effects: {close: <neighbour>}}
      - {deed: "<us> choose <town>, and tell its people that they have until the planting to move.", sign: "A circle of green stakes runs round <town.name>. Its doorposts are in bud."}
      - {deed: "The seed puts out a root, which <us> cannot stop. It goes through the home of <beasts>, who flee.", sign: "A white root as thick as a tower has been seen from <town.name>, feeling its way over the ground. <beasts.many> are running before it.", effects: {move: <beasts>}}
      - {deed: "<us> carry all the water of <town> to the seed, and its crops fail.", sign: "The wells of <town.name> are down to mud, and food costs double. On still nights the sky creaks.", effects: {dear: <town>}}
      - {deed: "<us> plant the seed in <town> by night, and wake the people in time to run.", sign: "A shoot a mile high stands where <town.name> was. The empty houses hang in its first two leaves.", effects: {empty: <town>}}
    agents:
      - One of <us> tends the gardens here unasked. The beans have reached the chimneys.
      - A carpenter has been told by <us> that the old tree is failing, and has since heard it creak on still nights.
      - A daughter of <us> does not want the carrying to end, and is looking for someone to steal the seed.
    signs:
      - The ruts of a very heavy sledge are filled with violets.
      - A flake of husk lies here like an upturned boat, and is warm underneath.
      - A dead leaf, a hundred feet long, has fallen from a clear sky. Green rags are tied round its stalk.
    doing: [Tasting a pinch of earth in turn, Measuring the height of the sky with a cord, Carrying water in procession]
    clues: [A footprint full of seedlings, A drop of amber sap as big as a fist]
    fresh-clues: [A smell of spring, Grass visibly growing]
  - name: the Unfinished Choir
    tone: wondrous
    members: cultist
    member: chorister
    special: Three together hold a note that stops arrows in the air. It fails if one is struck.
    cast: {town: settlement, mark: landmark, deep: dungeon, neighbour: settlement, singer: person}
    seen: Singers in undyed wool, who have kept one song going in relays since the world was made. Whatever it names stays as it is. They are down to thirty voices, and have begun leaving out verses.
    leader: <leader> chooses what is dropped, and is the only one who still remembers a colour between blue and green.
    want: A hundred more singers, for life, however they are got.
    quarrel: <rival> have the best voice in the country at <rival.seat>, and will not part with her. The Choir has let it be known that their verse is next.
    offer: To sing one character's name for a year, during which they cannot age or be changed in shape, for a lost verse cut on a wall in <deep>.
    hall: The song comes from the house of <us> day and night, and dust hangs still in its windows. <leader> converses by slate.
    steps:
      - {deed: "<us> drop the verse for <mark>.", sign: "People from <town.name> say that <mark.name> has blurred at the edges. They have to write its name on their hands."}
      - {deed: "<us> walk the country round <town>, listening for voices.", sign: "Singers in undyed wool are standing outside the farms of <town.name> at dusk. Mothers have stopped singing lullabies.", effects: {roam: <town>}}
      - {deed: "<us> drop the verse for the road at <neighbour>, to save breath.", sign: "The road at <neighbour.name> goes a mile and leaves off. Nobody can think how it went on.", effects: {close: <neighbour>}}
      - {deed: "<us> sing twelve young people out of <town>, and its ruler with them.", sign: "Thirteen doors stand open in <town.name>, and it has had to find a new ruler. The song carries a mile further.", effects: {depose: <town>}}
      - {deed: "<singer>, the oldest of <us>, dies at <neighbour> in the middle of a line, and the song stops for one breath.", sign: "Every hill round <neighbour.name> has moved a little. Birds have come that nobody has seen before.", effects: {kill: <singer>}}
      - {deed: "<us> must choose between the verse for rain and the verse for <town>. They send word for its people to come away.", sign: "<town.name> is empty, and the light has begun to show through its walls. Those who lived in it cannot remember which house was theirs.", effects: {empty: <town>}}
    agents:
      - One of <us> listens at cradles here, and has left a white thread on one.
      - A cracked old singer of <us> knows the verse for iron. Sung backwards, once, it will undo any lock or blade.
      - A widower begs <us> each day to put his wife's name back.
    signs:
      - A patch of ground has no colour or smell. A strip of undyed wool is pegged at each corner.
      - A drop of water hangs below a ledge, where someone rested and practised.
      - Stone benches face each other, two by two, with a hollow worn for the honey pot.
    doing: [Handing a phrase from one to the next as they walk, Singing a cracked boulder whole, Naming everything in sight]
    clues: [A twist of honey and herbs, Sand lying in rings and stars]
    fresh-clues: [One long note felt in the ribs, Birds falling silent to listen]
