factions:
  - name: the Sworn Carriers
    tone: plain
    members: drover
    member: sworn carrier
    special: Cracks a carter's whip at twenty feet. The target must <save dex> or drop what it holds.
    cast: {town: settlement, mark: landmark}
    seen: Hauliers in yellow hatbands, who bring every needle and barrel that the frontier cannot make. They have never lost a parcel, and they break the axles of anyone who charges less.
    leader: <leader> was born in a moving cart, cannot sleep in a bed, and knows what everyone has ordered.
    want: The sole right to carry goods for pay, signed by every settlement.
    quarrel: <rival> move their own supplies and pay no dues. The Carriers know the days and routes, and give them to anyone who looks like a robber.
    offer: <coins 120> to take a sealed crate to <town> in three days. They are the decoy, and are not told so.
    hall: <us> fill a whole yard with mules. <leader> does business from the tail of a wagon.
    steps:
      - {deed: They stop all deliveries to <town> until it signs., sign: Lamp oil and iron cost double there and the inn is dark by dusk.}
      - {deed: They build a weighing station at <mark> and take a twentieth of every load., sign: A beam scale stands beside a heap of confiscated packs.}
      - {deed: "<town> gives in, and they seize whatever others carry there.", sign: A pedlar lies at the gate with both legs broken. Shops buy nothing that has not come by their mules.}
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
    cast: {town: settlement, deep: dungeon}
    seen: A funeral club in black mittens. For a coin a month they will fetch a member's body from anywhere at all. Half the country subscribes, and the fund is empty.
    leader: <leader> spent the fund on famine relief, has told no one, and nurses every sick member with real terror.
    want: That no member should die until the money has been made good.
    quarrel: Nine of <rival> joined the club last spring, and then took up dangerous work. The Buriers want them locked up somewhere safe, or caught in a lie that voids the policy.
    offer: <coins 100> to fetch a member's body from the threshold of <deep>, or <coins 200> to swear that he is alive and need not be buried.
    hall: <us> have a shop with one splendid coffin in the window. <leader> has used it at the last thirty funerals.
    steps:
      - {deed: They forbid members to go near <deep> and picket the way in., sign: Mourners stand at the entrance and measure everyone who passes.}
      - {deed: They begin digging up the graves of <town> by night for the rings., sign: The burial ground there is suspiciously well raked.}
      - {deed: <leader> buys a rite that keeps dead members walking. No claims fall due., sign: "In <town>, six people have stopped eating and taken to wearing scarves."}
    agents:
      - A collector for <us> signs up adventurers at <price 10> a month, and begs them to reconsider their trade.
      - <us> have put a handrail on everything here, and a woman in black mittens sniffs the meat at the inn.
      - A family has kept grandfather in a barrel for five weeks, waiting for <us> to pay for the funeral.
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
    cast: {town: settlement, mark: landmark, deep: dungeon, old: age}
    seen: Masons with blue chalk on their thumbs, who mean to wall every village before the monsters come. They take the stone from whatever is nearest, and never ask what it was holding shut.
    leader: <leader> was the only survivor of an unwalled hamlet, and sits with <leader.his> back in a corner.
    want: Ten thousand dressed blocks. The works of <old> are made of little else.
    quarrel: <rival> have not paid for a cellar built at <rival.seat>. The masons left a loose stone there, as they always do, and will say which for a share of the debt.
    offer: <coins 40> for each room of <deep> made safe for quarrymen, up to ten rooms.
    hall: The yard of <us> is stacked with altars and tomb lids, sorted by size. <leader> has the carved sides turned inwards.
    steps:
      - {deed: They strip the loose stone from the country round <mark>., sign: Deep sledge ruts run from there towards <town>.}
      - {deed: They throw a new wall round <town> and charge a coin at the gate., sign: Bits of old inscription show in the wall. One stretch was a tomb and still knocks at night.}
      - {deed: They quarry away the entrance of <deep> and leave it gaping., sign: Its creatures roam by night. Farmers crowd into <town> and thank the masons.}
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
    cast: {town: settlement, deep: dungeon, heir: person}
    seen: Old nobility, back from exile with a trunk of title deeds and retainers in moth-eaten green. The deeds are real. They were good landlords, and cannot see why the squatters object.
    leader: <leader>, a Vantry on the mother's side, knows every field from a nursery rhyme, and is hurt when one has been renamed.
    want: To be paid one peppercorn by every household, and so acknowledged as its lord.
    quarrel: By the deeds, <rival.seat> stands on Vantry land. <rival> have stolen the page that says so, and its return is worth <coins 200>.
    offer: <coins 250> for the family's boundary seal, which a fleeing steward hid under a flat stone ten paces from the entrance of <deep>.
    hall: <us> rent two rooms over a butcher. <leader> receives petitioners there, under a canopy that touches both walls.
    steps:
      - {deed: They serve notice on every house in <town>., sign: A green paper hangs on each door and a good many in the privies.}
      - {deed: "They betroth young <heir> to a foreign banker's child, and hire fifty pikes with the dowry.", sign: The retainers have new coats. Strangers drill outside <us.seat>.}
      - {deed: They occupy <town> and turn out whoever will not pay the peppercorn., sign: A green flag flies over the inn. The stubborn families are living in carts.}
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
    cast: {town: settlement, deep: dungeon}
    seen: Bankers in white gloves who lend seed and tools to settlers whom no one else would trust. Defaulters work off the debt, wearing one glove, and few have ever finished.
    leader: <leader> wore the single glove for nineteen years, paid in full, and thinks that anyone could.
    want: Enough bonded labour to dig the treasure out of the ruins by the cartload.
    quarrel: <rival> shelter nine runaway debtors. The Lenders pay <coins 30> a head for them, and have been buying up every note that <rival.leader> ever signed.
    offer: A loan of <price 500> to fit out an expedition, with <price 700> due in thirty days. One character stays behind as surety, or signs for all.
    hall: <us> have a counting house with barred glass windows. <leader> sits behind one, eating the same gruel as the debtors.
    steps:
      - {deed: They call in every loan in <town>., sign: Furniture stands in the street there with tickets on it.}
      - {deed: They march thirty defaulters to <deep> to dig., sign: A column of one-gloved people passes with shovels. The innkeeper's son is among them.}
      - {deed: "Half the diggers die, and the Lenders rule that debts pass to neighbours.", sign: <town> is emptying by night. Every bounty and wage there is seized at source.}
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
    cast: {town: settlement, deep: dungeon}
    seen: Reformers with scalded red arms, who believe that sickness comes from dirt. They are right, have halved the deaths of infants, and have lately begun to find dirt in books and persons.
    leader: <leader> was a midwife's drudge, has not touched another human being in six years, and misses it.
    want: Everything in the country washed, and whatever cannot be washed burnt.
    quarrel: They have traced a flux to the drains at <rival.seat>. <rival> threw the inspector in; a bucket of the evidence is worth <coins 60>.
    offer: <coins 150> to carry six casks of quicklime into <deep> and empty them at least four rooms in.
    hall: Steam rolls day and night from the wash-house of <us>. <leader> interviews visitors through a wet sheet, after their bath.
    steps:
      - {deed: They set up coppers outside <town> and bathe all comers by force., sign: Travellers are pink and angry. Scrolls and maps come back as pulp.}
      - {deed: They ban everything brought up from underground unless it has been boiled., sign: Tapestries and old books burn outside <us.seat>. Smugglers pay half as much again for them.}
      - {deed: They find one case of fever in <town> and burn the poorest houses., sign: The smoke shows for three hexes. Families sleep in the ashes and the fever does stop.}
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
    cast: {town: settlement, mark: landmark, accused: person}
    seen: A travelling court in red hoods, with a folding gallows. The kingdom that appointed them is gone. They take no bribes, and know only one sentence.
    leader: <leader> has hanged a brother and two friends, and rereads the evidence every night hoping for no mistake.
    want: One law for the whole frontier, and every local ruler answerable to it.
    quarrel: <rival.leader> of <rival> has ignored three summonses over a death last year. Serving the fourth, which must touch bare skin, earns <coins 150>.
    offer: <coins 100> to bring <accused>, a witness, alive from <town>. The witness has been paid to stay away and will be killed for coming.
    hall: <us> sit in a barn, under the beam that they use. <leader> hears any case for <price 1>, and there is no appeal.
    steps:
      - {deed: They rule that taking goods from tombs is theft unless licensed., sign: Notices in every settlement offer the licence at <price 50> a head.}
      - {deed: They arrest <town.ruler> of <town> for governing without a warrant., sign: A red hood sits in the ruler's chair. No rewards are paid there.}
      - {deed: They hang <town.ruler> at <mark> and outlaw all who protested., sign: A dozen respectable people have taken to the wilds and begun robbing travellers.}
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
    cast: {town: settlement, deep: dungeon}
    seen: Thieves who wear one grey sleeve and sell yearly exemptions from burglary. They honour these strictly, feed their orphans well, and train them on everyone who has not paid.
    leader: <leader> is plump, goes to bed at nine, and returns your purse at the end of each meeting.
    want: To be made the official watch, with a salary, and give up climbing.
    quarrel: <rival> paid for an exemption in bad coin. The Porters have a plan of <rival.seat> and will give it to anyone who will make an example.
    offer: <coins 140> to break into a house in <town> and put back a clock, taken in error from a subscriber.
    hall: <us> run a lost property office. <leader> can usually find an article within the hour, and sometimes before it is missed.
    steps:
      - {deed: They take every door in <town> in one night to show the need for a watch., sign: Blankets hang in the doorways. The doors are stacked in a field in order.}
      - {deed: They begin storing goods in the mouth of <deep>., sign: Small footprints and dropped teaspoons lead to the entrance.}
      - {deed: <town> hires them as its watch. Their unemployed apprentices turn to knives., sign: Grey sleeves carry halberds there. Travellers are found stabbed a mile outside.}
    agents:
      - A polite child sells exemptions from <us> at <price 20> a year. Those who refuse lose their left boots tonight.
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
    cast: {town: settlement, mark: landmark}
    seen: A gentle sect who wear their travelling clothes at all times, because the world ends this season. They give away everything they own, and have started on other people's things.
    leader: <leader> has foretold a flood, a fire and a two-headed calf correctly, and would give anything to be wrong.
    want: Every debt forgiven, every prisoner freed and every store eaten before the day.
    quarrel: <rival> are making plans for next year, which is blasphemy, and have been buying converts' farms for a song. The sect wants the deeds stolen and burnt.
    offer: All the money they have left, <coins 230>, to fetch a member's estranged daughter from <town> in time.
    hall: <us> sit on their luggage in a house with no door. <leader> changes the number of days on a slate each dawn.
    steps:
      - {deed: They convert a third of <town>. Work stops there., sign: Animals wander loose and the inn has stopped charging.}
      - {deed: They break open the stores of <town> and hold a week's feast., sign: Drunks sleep on empty sacks. Provisions cost triple for two days' walk around.}
      - {deed: They gather at <mark> for the end. It does not come and there is nothing to eat., sign: Two hundred hungry people are walking towards <rival.seat> with their luggage.}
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
    cast: {town: settlement, deep: dungeon}
    seen: Printers and criers with black fingernails, who put out the frontier's only news-sheet. It has exposed two poisoners and a false priest. In quiet weeks they arrange for something to happen.
    leader: <leader> can read upside down and backwards, and has everyone's obituary ready in a drawer.
    want: A story big enough to pay for the new press. A war would do.
    quarrel: <rival> broke their old press over an article that was mostly true. <us> pay <coins 80> for any private letter of <rival.leader>.
    offer: <coins 15> for each first-hand account of a dungeon room with something horrible in it, and <coins 60> for a piece of the horror.
    hall: The press of <us> thumps all night. <leader> buys news at a hatch, and sells silence at the back door.
    steps:
      - {deed: They print a guide to the riches of <deep> that leaves out the dangers., sign: Farm boys with kitchen knives keep asking the way.}
      - {deed: They blame the farm boys' deaths on <town> and print a forged confession., sign: People from there are refused beds elsewhere. The sheet sells out.}
      - {deed: Their readers march on <town> and burn the inn., sign: An account of the fire goes on sale two hours before it starts.}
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
    cast: {town: settlement, mark: landmark, deep: dungeon}
    seen: Parents whose children went off to fight or delve and never came back. Each wears a small shoe round the neck. Their petitions went unanswered, and now they carry crossbows.
    leader: <leader> lost four, still buys bread for six, and has never been heard to raise <leader.his> voice.
    want: No one under twenty-five to carry a weapon or a torch for pay, ever again.
    quarrel: <rival> took on five youngsters last month. The Mothers will pay <coins 40> for each one brought home, willing or not.
    offer: <coins 160>, collected in a stocking, to bring home a red-haired girl who died at <deep>. Her friends left her under stones by the entrance.
    hall: <us> meet in a kitchen papered with portraits. <leader> feeds every adventurer who calls, and asks who should be told.
    steps:
      - {deed: They shame every hireling in the district into staying at home., sign: Hirelings ask double and want to be met after dark.}
      - {deed: They seize a recruiter and leave him in the stocks at <mark>., sign: His drum hangs above him. Nobody in <town> will sell a weapon to the young.}
      - {deed: They wall up the entrance of <deep> with whoever is inside., sign: Small shoes are set in the fresh mortar. Someone is knocking.}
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
    cast: {town: settlement, mark: landmark}
    seen: Gaunt halflings with a crust sewn into each cuff, the last of a country that starved. They buy grain and bury it. Twice they have fed a whole district for nothing, and they will not open a pit for anything less.
    leader: <leader> chose who ate in the last month of the famine, and still weighs every meal.
    want: Seven years' food under the ground, whoever goes hungry meanwhile.
    quarrel: <rival> found one of their pits and emptied it. The Storers pay <coins 150> to have the thirty sacks brought back from <rival.seat>, and will poison them otherwise.
    offer: <coins 130> to fetch a runaway clerk from <town>, before he sells the map of the pits. He wants only to feed his sister's children.
    hall: <us> keep a warehouse with seven locks and no rats. <leader> gives any beggar one exact meal, and watches it eaten.
    steps:
      - {deed: They buy the standing crop of <town> at twice its worth., sign: Everyone there has money. Bread costs triple.}
      - {deed: They bury the grain near <mark> and shoot a woman who digs for it., sign: Thin children sit in a row just out of sling range.}
      - {deed: The hungry of <town> march on <us.seat>. The Storers fire the warehouse rather than open it early., sign: The wind smells of burnt bread for a day. People sift the ashes for grain.}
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
    cast: {town: settlement, deep: dungeon}
    seen: Alchemists in smoked spectacles, who test coin and name magic for a fee. They hold that enchantments leak, like lead into wine, and want them all in one safe place, which is theirs.
    leader: <leader> carried a wand in one pocket for ten years, and that leg is now glass to the hip.
    want: Every magical thing in the country registered, and the strong ones locked in their vault.
    quarrel: <rival.leader> of <rival> owns a luck charm that <us> rightly believe is making everyone near it barren. They pay <coins 220> for it and lend a lead box.
    offer: They name any item's powers for nothing if it is registered, and pay <coins 300> for anything enchanted out of <deep>.
    hall: <us> work over a lead-lined vault. The cat has two shadows. <leader> insists that this is within limits.
    steps:
      - {deed: They send searchers with dowsing rods through <town>., sign: Heirlooms are carried off in lead boxes and receipts are left on the pillows.}
      - {deed: They post a guard outside <deep> and buy all magic by force at half its worth., sign: A striped hut and a pair of tongs stand at the entrance.}
      - {deed: The overfilled vault at <us.seat> begins to leak., sign: Smoke falls there and hens lay keys. Everyone who can afford to is moving to <town>.}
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
    cast: {town: settlement, mark: landmark}
    seen: Plague wardens in waxed linen, who shut up a city with its people inside and so saved a kingdom. They have followed the last nine fugitives here.
    leader: <leader> had a family in that city, and must believe that it was necessary.
    want: The nine found and burnt, with everyone who has shared a roof with them. One of the nine does carry it.
    quarrel: <rival> took in a sick stranger last winter, and will not say where the grave is. The wardens mean to fire <rival.seat> to be sure.
    offer: <coins 160> to lodge in <town> and learn who never bathes in company. The marks are under the arm.
    hall: <us> live behind a ditch of lime. <leader> speaks to callers across it, and burns the chair afterwards.
    steps:
      - {deed: They strip and search everyone who passes <mark>., sign: A heap of clothes smoulders there. A pedlar with a boil lies under it.}
      - {deed: They ring <town> with stakes and shoot whoever crosses., sign: Baskets are let down from its walls and drawn up empty.}
      - {deed: They burn one street of <town> with its doors nailed. The carrier has already left., sign: "Soot falls for a day. At <rival.seat>, someone has begun to cough."}
    agents:
      - A searcher of <us> sits by the well, and writes down who draws more water than last week.
      - A laundress here is one of the nine whom <us> hunt. She is healthy, and has just married.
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
    cast: {town: settlement, mark: landmark, deep: dungeon}
    seen: Climbers in soot-blue coats, who gather fallen stars, nurse them in lanterns and send them up again. Fewer rise each year than fall.
    leader: <leader> once held a star bare-handed, and the bones of that hand shine through any glove.
    want: One night of perfect darkness over the whole country, so that the weakest can see their way home.
    quarrel: <rival> keep a fallen star at <rival.seat> to read by. It is one of a constellation, and sailors are already going astray.
    offer: A lantern that never needs oil, for carrying a mirror into <deep> and coaxing out the light that has crawled in there.
    hall: The loft of <us> glows through its slates. <leader> goes along the shelves with a dropper, feeding each lantern dew.
    steps:
      - {deed: They raise a mast at <mark> and send up nine stars., sign: "There is a new, crooked constellation, very low."}
      - {deed: They put out every fire in <town> for a night. An old man dies of the cold., sign: The hearths there are full of wet sand. The sky above it is twice as thick with stars.}
      - {deed: They draw the dark over three hexes round <us.seat> and cannot lift it., sign: Crops whiten there. Stars drift between the houses at the height of a hand.}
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
    cast: {town: settlement, mark: landmark, deep: dungeon}
    seen: Gardeners with earth in the folds of their green hoods. For sixty generations they have carried the seed of the tree that will hold up the sky when the present one falls. It has begun to split.
    leader: <leader> sleeps curled round it, and has white rootlets in one forearm.
    want: To plant it in the right ground. The trunk will be three miles thick.
    quarrel: <rival> have taken a paring of the husk, and sell it as a cure. It works, and the seed has been bleeding sap ever since.
    offer: A pip that grows into a house overnight, for a jar of soil from the lowest floor of <deep>.
    hall: <us> keep a barn, whose roof has had to be raised twice. <leader> lets visitors lay an ear to the husk and hear wind in leaves.
    steps:
      - {deed: They taste the earth at <mark> and in every settlement., sign: Wherever they knelt is a ring of flowers that nobody can name.}
      - {deed: They choose <town> and offer its people a year to move., sign: A circle of green stakes runs round it. Its doorposts are in bud.}
      - {deed: They plant the seed by night., sign: A shoot as tall as a tower stands in <town>. Houses hang in its first two leaves.}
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
    cast: {town: settlement, mark: landmark, deep: dungeon}
    seen: Singers in undyed wool, who have kept one song going in relays since the world was made. Whatever it names stays as it is. They are down to thirty voices, and have begun leaving out verses.
    leader: <leader> chooses what is dropped, and is the only one who still remembers a colour between blue and green.
    want: A hundred more singers, for life, however they are got.
    quarrel: <rival> have the best voice in the country at <rival.seat>, and will not part with her. The Choir has let it be known that their verse is next.
    offer: To sing one character's name for a year, during which they cannot age or be changed in shape, for a lost verse cut on a wall in <deep>.
    hall: The song comes from the house of <us> day and night, and dust hangs still in its windows. <leader> converses by slate.
    steps:
      - {deed: They drop the verse for <mark>., sign: Its edges have blurred. People who live beside it cannot think what it is called.}
      - {deed: They sing twelve young people out of <town>., sign: Twelve doors stand open there. The song carries a mile further.}
      - {deed: A fever takes the night watch and the song stops for one breath., sign: Every hill has moved a little. There are birds that nobody has seen before.}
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
