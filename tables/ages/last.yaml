# The peoples of the last age, each with its ruins.
ages:
  - name: the Charter Lords
    tone: grim
    needs: [last]
    fall: the Shutting of the Pits
    text: <them> bought the right to the buried gold of <before>, and shipped in debtors to dig for it. They built roads, mines and counting houses. At <them.fall>, seventy years ago, they capped the shafts with the night shift below, to save the wages. Today's people descend from the day shift.
    ruins: A marble front one inch thick, with rubble behind it.
    names: They named towns to draw settlers, and Prospect was a favourite.
    place-name: <pick name-roots> Prospect
    pieces:
      landmarks:
        - name: the Capped Shaft
          never: [wet, glacier]
          text: An iron lid, twenty feet across, is bolted over a pit of <them>. They shut it on the night shift to save the wages, and it is dented from below. Families leave bread on it at the hour when the shifts changed.
          cast: {town: settlement}
          do: Drawing the bolts takes a day. Eighty dead are on the ladder just beneath. Anyone who brings their name tags to <town> is kin there for life.
        - name: the Tally Board
          text: Under a tin roof hang the brass tags by which <them> knew who was below ground. The day side is bare. On the night side, all three hundred hooks are full, for that shift was sealed in.
          do: Take down a tag, and its owner comes off shift. He walks behind the bearer, unseen, knocks before any roof falls, and leaves when brought to his own door.
        - name: the Searching Shed
          text: Miners of <them> left work through this passage, where they were searched for gold dust. The combs and tongs are still on their chains.
        - name: the Debt Stones
          text: In the burial ground of <them>, each marker gives no name, only the sum still owing and the number of the child to whom it passed.
        - name: the Assayer's Villa
          text: "A marble porch stands with nothing behind it. From here the agents of <them> fled, after sealing the night shift in the pits. Their road is strewn with what fell off the carts: a harp, a clock, a trunk."
          cast: {town: settlement}
          do: A strongbox lies under the trunk, holding the night shift's last wages, <coins 140>, in named packets. Every name has heirs in <town>.
        - name: the Wives' Tunnel
          never: [wet, glacier]
          text: A crooked hole, dug with spades and pans, slants down beside a sealed adit of <them>. Wives dug it to reach the miners shut inside, and fell thirty feet short.
          do: Three days' digging breaks through to forty skeletons, and their last day's gold, worth <coins 120>.
        - name: the Company Store
          text: Iron shutters guard the only shop that <them> allowed. The ground outside is paved with their tin money, trodden in where people dropped it. The scales inside have a lead slug under one pan.
        - name: the Poison Terraces
          text: Waste from the gold vats of <them> descends in blue-white steps, half a mile wide. Nothing rots on it. A pit pony stands mired near the middle, with its mane still plaited.

  - name: the Wizard Electors
    tone: wry
    needs: [last]
    fall: the Tied Vote
    text: <them> learnt their art from the inscriptions of <before>. Each kept a tower, a deep workshop and a private road to the ballot. <them.fall>, ninety years ago, was settled by other means in a single afternoon. People are only now moving back, and some of the weapons have bred.
    ruins: Seamless stone, poured like wax, with a sigil where a mason's mark would be.
    names: Servants' villages were named Under, followed by the name of the tower.
    place-name: Under <pick name-roots>
    pieces:
      landmarks:
        - name: the Ballot Urn
          text: A bronze urn of <them>, as big as a cottage, floats a yard off the ground. It is still recounting. Every few minutes it rattles, pauses, and sighs.
          do: A pebble dropped in breaks the tie. The voter is declared Returning Officer, and constructs of the period will obey one order each, provided that it is seconded.
        - name: the Campaign Promise
          text: A stone head of one of <them> hovers by the wayside, assuring passers-by that it shares their concerns. Birds have nested in the mouth, which has improved the delivery.
          do: It is bound to grant one small request to any constituent, meaning anyone who has slept in the hex. It delivers about half of what is asked, 1d6 weeks late.
        - name: the Moved Boundary
          text: A glowing line of <them> wriggles across the ground, looping out to take in one farmhouse and avoid another. It still shifts at night if anybody nearby changes their mind.
        - name: the Rotten Borough
          text: Four hundred clay voters stand in a pit, each with its right hand up. One of <them> baked them the night before the poll. His rival's four hundred are in the next pit.
          do: They raise or lower their hands together at any question beginning "All those in favour". They side with the last person who gave them a coin, and can carry one light thing each.
        - name: the Tower's Remainder
          text: The top third of a tower of <them> hangs in the air, where it was when the rest was turned into herring. Its washing is still out.
        - name: the Concession Crater
          text: A glass-lined bowl, a furlong wide, marks the spot where one of <them> offered to shake hands. A pair of curly slippers stands at the centre, and another pair very close to it.
        - name: the Neutral Ground
          text: <them> agreed that nothing whatever should happen on this acre, and enchanted it accordingly. A dropped glove has been on its way down for ninety years.
        - name: the Spoilt Papers
          text: A flock of ballots, each with a rude drawing, roosts in the ruined polling hall of <them>. They have bred. In spring the young ones come out blank.

  - name: the Hunting Kings
    tone: plain
    needs: [last]
    fall: the Night of Open Cages
    text: <them> cleared the country of farmers to make a park. They built lodges, rides and viewing towers, and stocked the vaults of <before> with imported monsters. A dismissed keeper brought about <them.fall>, eighty years ago. The farmers' grandchildren are returning, and the game has done well.
    ruins: Stone antlers, mounting blocks, and gratings bent outwards.
    names: Their keepers lived in places called Chase.
    place-name: <pick name-roots> Chase
    pieces:
      landmarks:
        - name: the Open Cages
          text: A crescent of iron cages, each larger than the last, stands with every door ajar. <them> put a picture of the monster inside over each. The keys are still in the locks.
          do: The ring of keys fits any grating of theirs. The largest cage is sound, and a party that locks itself in sleeps safely, though 1 night in 3 a wandering monster comes home to it.
        - name: the King's Stand
          text: Eight straight rides meet at a marble pulpit, with a rest for a crossbow and another for a cup. <them> had the game driven past. Claw marks go up the stair.
          do: "A horn is chained to the rail. The park's beasts were fed at its call, and their young have learnt it: blowing it brings a wandering monster down one ride, in plain view."
        - name: the Cleared Village
          never: [glacier, desert, salt-flat]
          text: <them> left the chimneys of this village standing, as perches for their hawks. Each hearth holds a block of rock salt, licked hollow by deer.
        - name: the Park Pale
          never: [glacier, desert, salt-flat]
          text: A ditch and wall run out of sight both ways, shaped by <them> so that a beast could leap in and never out. The spikes on top point inward, and many are bent.
        - name: the Trophy Hall
          never: [glacier, desert, salt-flat]
          text: The roof has gone from a lodge of <them>, and a thousand skulls look down on the weeds. Under each is the date and the weapon. Several belong to nothing that has a name here.
          do: The plaques record where each beast was struck. An hour's study gives <attack +1> against the next great monster that the reader meets.
        - name: the Hounds' Palace
          text: The kennels of <them> have glazed windows, heated floors and a name carved over each bed. The hounds' descendants, gone wild, still come here to whelp.
          do: A pup can be taken while the pack hunts at dusk, and grows into a fine tracker. The pack follows its scent for three nights.
        - name: the Poachers' Mile
          never: [islet]
          text: Mantraps of <them> hang sprung along an iron fence, one for each poacher caught. The families have tied ribbons to them.
        - name: the Keeper's Cottage
          text: A tidy house stands untouched amid the wreck of a menagerie of <them>. The keeper who loosed its monsters lived here for twenty years afterwards. Large, smooth hollows surround the doorstep, where things lay down to wait for him.

  - name: the Physician Regents
    tone: grim
    needs: [last]
    fall: the Spotted Year
    text: <them> ruled for a sickly heir, building hospitals, watchtowers and deep clean catacombs. Seeking medicines, they opened a sealed room of <before>. <them.fall> killed seven in ten. That was sixty years ago, and the outside world has only lately stopped shooting those who leave.
    ruins: White tile, a basin at every threshold, and doors that bolt from outside.
    names: A village with a sick-house was called a Spital.
    place-name: <pick name-roots> Spital
    pieces:
      landmarks:
        - name: the Shooting Line
          never: [islet]
          text: White posts cross the country, a bowshot from a row of towers. <them> shot any plague victim who passed them. Bundles and small carts lie all along the posts, and none lies beyond.
        - name: the Heir's Nursery
          text: A white-tiled room stands within three others, each with its basin. Here <them> kept the heir from all infection. The bed has been lengthened four times, and the toys never changed.
          do: "Scratches behind the bed show that he was never ill, and name the drug that kept him weak. A bottle remains: three doses, each of which lays a person up for a week."
        - name: the Vinegar Trough
          text: Villagers left coins in this hollow stone, and carriers of <them> left bread. The coins are heaped above the rim and have spilled all round. The bread stopped coming in the plague, and they went on paying.
          do: The heap is worth <coins 90>. Whoever takes it unboiled must <save con> or come out in spots; it takes a week to pass, but any settlement will shoot at the sight.
        - name: the Beaked Assembly
          text: Sixty waxed coats with long-nosed hoods hang on the pegs of an open lecture hall. <them> left them for whoever should carry on. A few still hold the bones of their plague doctors.
          cast: {town: settlement}
          do: One coat in six is sound, and proof against foul air and contagion. In <town> the old will stone anyone seen wearing it.
        - name: the Bolted Street
          text: Every door in a street of <them> has a bolt on the outside, shot during the plague. The number still living is chalked under the eaves, and struck out day by day.
        - name: the Sorting Gate
          text: A road forks inside a tiled hall, at a desk with a lamp and a flat spoon. <them> sent the sick left and the healthy right. Both ways lead round a wall to the same pit.
        - name: the Ward of Trials
          text: Two hundred iron beds rust in the open, each with a slate on which <them> noted what was given and how long it took. Every patient died. The last slate is the physician's own.
        - name: the Burners' Camp
          text: Those who survived the plague were made to burn the rest. Their huts ring a mound of grey ash, and face away from it. <them> paid them in the clothes of the dead, still stacked in bales.

  - name: the Iron Abbots
    tone: plain
    needs: [last]
    fall: the Stripping of the Roofs
    text: <them> came to pray for the souls of <before>, and struck ore while digging a crypt. Soon they owned every mine, forge and road. A distant king ordered <them.fall> a century ago, took the metal and left no law. The monks had eight days' warning to hide things.
    ruins: Pointed arches streaked with rust, and saints holding tongs.
    names: Their outlying works were each called a Grange.
    place-name: <pick name-roots> Grange
    pieces:
      landmarks:
        - name: the Anvil Altar
          text: In a roofless chapel of <them>, the altar is a two-ton anvil, and the font a quenching trough. The king's men dragged it as far as the door.
          cast: {town: settlement}
          do: Smiths still come from <town> to finish their best work here. A broken blade mended on it, with the prayer cut round its foot, never rusts.
        - name: the Stripped Minster
          text: The ribs of a great church of <them> stand bare against the sky. In the nave is the pit where its lead was melted, using the choir stalls for fuel.
        - name: the Eight Days' Graves
          text: The last row in a cemetery of <them> has twenty headstones, all dated in the same week. No sickness is recorded that year, and some of the graves are only a yard long.
          do: The abbey's plate was hidden here, and most has been dug up. One short grave still holds a chalice worth <coins 130>. The longest holds the sacristan, who would not tell.
        - name: the Praying Hammer
          text: A tilt hammer of <them> is cut with a psalm on its face, so that every bar they sold bore a verse. It hangs at the top of its stroke, on one rotten peg.
          do: It will fall once, and burst any lock, chest or fetter set beneath. The blow is heard in every neighbouring hex.
        - name: the Cinder Mount
          text: <them> heaped their cinders into a holy mountain, with a winding path and a cast-iron saint at each bend. Pilgrims carried a basket up as penance, and so it grew.
        - name: the Novices' Bellows
          text: Two stone treadles, as long as boats, lie beside a cold furnace. <them> timed the blast by plainsong, and the notes are cut where each treader could see them.
        - name: the Chained Pattern Room
          text: Wooden patterns for hinges, ploughs and bells are chained to lecterns like books. <them> let any smith come and copy them. Smiths still do, and keep the floor swept.
        - name: the Rusted Chapter
          text: Thirty iron effigies of <them> sit round a sunken room, too heavy to have been worth carting off. Rust has run from them and joined in the middle of the floor.

  - name: the Seven Cousins
    tone: wry
    needs: [last]
    fall: the War of the Will
    text: <them> inherited one realm and a forged descent from <before>. Each built a capital, a mint and a grander tomb than the rest, and mined under the others' walls. <them.fall> ended fifty years ago for lack of soldiers. No heir has been found, and each place has looked to itself since.
    ruins: Unfinished upper storeys, and coats of arms chiselled off and recut several times.
    names: Each share of the inheritance was called a Portion.
    place-name: <pick name-roots> Portion
    pieces:
      landmarks:
        - name: the Seven-Way Bridge
          text: <them> each inherited a seventh of this viaduct, and maintained it to their own taste. It changes width, height and style six times, and the fourth part is missing out of spite.
        - name: the Divided Manor
          text: A country house has been sawn into seven, and the slices dragged a few yards apart. <them> went through the furniture too. One of them got the whole of the stairs.
          do: Each slice holds a seventh of a portrait of the testator. Put together, he is winking and pointing at a hearthstone, under which is <coins 140>.
        - name: the Tallest Tomb
          text: Seven spires of <them> stand in a row, each extended several times to overtop the rest. The winner is finished off with a ladder, a broom and a hat.
        - name: the Meeting of the Mines
          never: [islet]
          text: Seven tunnels of <them>, each dug to undermine a different cousin, arrived here on the same afternoon. The resulting hole is known for its echo.
          cast: {town: settlement}
          do: Six have fallen in. The seventh is sound, and comes out in a cellar in <town>, whose owner has been charging the army rent for fifty years and would like it paid.
        - name: the Reading Room
          text: Seven chairs of <them> lie on their backs round a lawyer's desk, as they were left. There are seven doors, and each has been slammed off its hinges.
          do: A codicil has slipped behind the drawer. It leaves everything to whoever has been looking after the cat. A descendant of the cat is present, and hungry.
        - name: the Roll of the Last Battle
          text: "A monument of <them> lists the forces engaged in the final battle: seven field marshals, twelve generals and a private. A smaller stone records that he went home."
        - name: the Ancestor Works
          text: Statues of venerable forebears lie about a yard in various stages of being made to look old. <them> all used the same forger, and he had only the one nose.
        - name: the Overstruck Mint
          text: This mint changed hands among <them> so often that the staff fitted the die with a revolving head. Coins in the rubble show a monarch with three ears.

  - name: the Equal Citizens
    tone: grim
    needs: [last]
    fall: the Last Denunciation
    text: <them> hanged their lords, quarried the monuments of <before> for public roads, and built common granaries and common tombs. Then they needed prisons, and dug a great many. By <them.fall>, sixty years ago, there was nobody left to carry food to the cells. Those who had hidden came out and started farming.
    ruins: Slogans over the doors, and bits of older statues in the walls.
    names: They renamed every town a Common, and one has not changed back.
    place-name: <pick name-roots> Common
    pieces:
      landmarks:
        - name: the Listening Mouth
          text: A stone face with a slot for a mouth is set in a wall of <them>, where neighbours posted accusations unseen. There is a step beneath it, for children.
          cast: {town: settlement}
          do: The box behind is full of lead slips, unread. One accuses a whole family, in the young handwriting of an honoured elder of <town>, who would pay <coins 60> to see it melted.
        - name: the Level Bar
          text: An iron beam crosses a gateway of <them> at the height of an average citizen. Whoever had to stoop was judged to have eaten more than their share, and was hanged from it.
        - name: the Corrected Frieze
          text: Twelve founders of <them> once marched along this wall, arm in arm. As each was executed, the figure was recut as sheaves of corn. Their hands remain, on each other's shoulders.
        - name: the Full Granary
          text: A common granary of <them> is packed to the roof with black dust that was wheat. They had declared a good harvest, so no relief was needed. The door is scratched to shoulder height.
          do: Under the dust lies the true tally, with the silver seals of those who hid it, worth <coins 80>. A naked flame inside sets off the dust for <damage 3d6>.
        - name: the Applause Hall
          text: Tiers of stone benches face a rostrum of <them>. Behind it is a row of spyholes, from which it was noted who stopped clapping first. A stair leads from the benches straight to the cells.
        - name: the Hiders' Burrow
          never: [wet, glacier]
          text: A fallen slab shows a room four feet high, where a family hid from arrest under a road of <them> for twelve years. The walls are painted with sky, and the children's heights are marked lying down.
          cast: {deep: dungeon}
          do: It still hides six people from any search. A crawlway leads to the next such room, where a map on the ceiling shows a way into <deep>.
        - name: the Numbered Village
          text: Fifty identical houses of <them> have no doors, shutters or inside walls. Each number was struck through as its family was arrested. Only the informer's is left.
        - name: the Self-Dug Prison
          never: [wet, glacier]
          text: A quarry of <them> descends in a spiral of cells, each cut by its own prisoner. The names over the lower ones are those of the judges who signed for the upper.

  - name: the Fairy's Debtors
    tone: wry
    needs: [last]
    fall: the Calling-In
    text: <them> wished to outbuild <before>, and borrowed a hundred years of luck to do it. Every shaft struck silver and no tower fell. At <them.fall>, within living memory, every loose slate, frayed rope and fishbone took its turn. Newcomers have the land now, and will not gamble.
    ruins: Absurdly thin pillars and unrailed stairs, with a horseshoe cut over every door.
    names: They called a settlement a Hap, having usually founded it by accident.
    place-name: <pick name-roots>hap
    pieces:
      landmarks:
        - name: the Pin Tower
          text: A tower of <them> stood on its point for a hundred years. It now lies across the house of their only surgeon, the shed with the fire buckets, and a shop that sold crutches.
        - name: the Lucky Strikes
          never: [wet, glacier]
          text: Twenty shafts of <them> are dotted about wherever somebody's hat blew off. Each struck silver. One began as a grave, and the deceased had to be moved four times.
          do: Silver worth <coins 120> shows in the deepest. Every rope, rung and candle used here fails half the time, at the most instructive moment.
        - name: the Chain of Events
          text: Plaques trace the death of one of <them> across a courtyard, by way of a slate, a cat, a rake, a barrel and a second rake. The apparatus has been kept in order.
        - name: the Unspent Penny
          text: One coin of <them> stands on its edge on a gaming table, in a house that has otherwise been struck by everything. It is the last of the loan.
          do: Its owner may turn one roll into the best possible. A small person in green calls next morning about the interest, and the next three rolls have <term disadvantage>.
        - name: the Horseshoe Dome
          text: As the term ran out, the richest of <them> retired into a dome made of eighty thousand horseshoes, with padded walls and boneless food. The hole in the top is the shape of a tortoise.
        - name: the Lender's Counter
          never: [glacier, desert, salt-flat]
          text: A ring of toadstools has a little brass grille on one side. <them> signed here. The terms are written round the stalks, and get smaller towards the ground.
          do: It is still open at dusk. A borrower has <term advantage> on everything for a day, and <term disadvantage> for two days of the lender's choosing.
        - name: the Clover Works
          never: [glacier, desert, salt-flat]
          text: Terraces of <them> are planted entirely with four-leaved clover, from a late attempt to pay in kind. Locals search it for the three-leaved sort, which is considered safer.
        - name: the Lightning's Favourite
          text: A bronze alderman of <them> holds up a sword in thanks for a century without a storm. He has since been struck so often that he is four feet tall and quite smooth.

  - name: the Pepper Viceroys
    tone: plain
    needs: [last]
    climates: [tropical]
    fall: the Burning of the Sheds
    text: <them> came for spice, and forced the country to build their forts, roads and storage vaults on the footings of <before>. They died of fever so fast that tombs were put up in advance. The pickers rose fifty years ago, at <them.fall>, and the smoke hung over the country for a month.
    ruins: Peeling stucco, iron rings, and great fireplaces copied from a colder country.
    names: Every depot was a Fort, whether or not it had a wall.
    place-name: Fort <pick name-roots>
    pieces:
      landmarks:
        - name: the Burnt Sheds
          text: Half a mile of brick piers stands in black ash, where <them> held three harvests back to raise the price. After rain the air still stings, and no insect comes near.
          do: A pouch of the ash, thrown, blinds one creature for a round unless it can <save con>. Scattered on a trail, it stops any beast from following.
        - name: the Tombs in Waiting
          text: Twenty stucco tombs of <them> line an avenue, and twelve are filled. Pickers' families live in the other eight, and have painted them.
          do: The households keep a bed for strangers, and a bark tea that takes two days to cure marsh fever. They kept it from their masters, who died of the fever.
        - name: the Weighing Post
          text: A steelyard of <them> hangs beside a post with wrist irons, for those whose baskets came up short. The pickers have sawn its weight in half to show the lead with which it cheated them.
        - name: the Winter Drawing Room
          text: <them> built a parlour with small windows and a huge hearth, and had snow painted on the shutters. A strangling fig now fills the chimney, and parrots roost along the mantelpiece.
        - name: the Ring of Stumps
          never: [islet]
          text: <them> felled every spice tree outside their own walls, and branded each stump with a crown. The stumps go on for miles. One has been let sprout, inside a fence of offerings.
          cast: {town: settlement}
          do: It is the last of a kind thought lost. A cutting is worth <coins 150> to any foreign trader, and the people of <town> will fight to stop it, since traders would bring new masters.
        - name: the Litter Road
          text: A paved way climbs to a summer house of <them>, with a stone shelf every hundred paces for changing bearers. Beside each shelf are a few small graves.
        - name: the Signal Drum
          text: A hollow log lies under a new roof, in the yard of a gutted fort. <them> had it beaten to start the day's picking, and the pickers used its beats to plan their rising.
        - name: the Last Boat's Luggage
          text: Iron-bound trunks lie in a line along an old road, lightest furthest on. <them> dropped them as they ran. Pepper vines have grown through the hasps, and are picked by anyone.

  - name: the Lamp Margraves
    tone: grim
    needs: [last]
    climates: [cold]
    fall: the Dark Winter
    text: <them> held back the long night with oil, lighting every road from towers and storing the casks in the vaults of <before>. The oil gave out eighty years ago. In <them.fall> everything that the lamps had kept off came in together, and only the smallest places were overlooked.
    ruins: Greasy stone, iron brackets, and tin reflectors gone black.
    names: Their stations end in -wick.
    place-name: <pick name-roots>wick
    pieces:
      landmarks:
        - name: the Last Lamp
          text: A beacon of <them> has a mound of bones round its foot, where night creatures closed in as the oil ran out. Its reservoir was scraped dry with spoons. The lantern holds the ash of chairs, books and plaited hair.
          do: Relit, it burns a flask an hour, and nothing that hunts by night comes within a bowshot. They gather at the edge instead, and are still there when it goes out.
        - name: the Rendering House
          text: The vats in which <them> boiled whales for lamp oil stand in a row. Smaller ones were added for seals, and then for dogs. The last was for people, and a bag of numbered lots hangs beside it.
          do: One cask is left, and gives a clear light for thirty nights. Those who sit by it hear the people from whom it was made, quietly giving their names.
        - name: the Edge of the Light
          never: [wet, glacier]
          text: A circle is worn into the rock, two hundred yards out from a tower of <them>. It is a path, a foot deep, made by the night creatures that circled just beyond its lamplight.
        - name: the Snuffed Road
          never: [islet]
          text: Iron lamp posts of <them> march across the waste. Every one has been bent over, and its head pushed into the ground, by the night creatures that it once kept off.
        - name: the Margrave's Cellar
          text: Behind a burst door, six hundred full casks are racked round one armchair. One of <them> kept them back from the towers. He had every lamp in the room lit, and the light led the night creatures to him.
          do: "Twenty flasks' worth is still good. Whatever came for him has slept behind the racks ever since, and wakes if a light is brought in: roll a wandering monster."
        - name: the Dark Hamlet
          text: Five turf houses have no windows, hearths or chimneys. Their people put out their lights in the winter when the lamps of <them> failed, and lay still. The night creatures overlooked them, and they alone lived.
        - name: the Mirror Rampart
          text: Thousands of spoons, pans and buckles are nailed to a wall of <them>, all angled towards one small bracket. It held the last candle with which they kept off the night creatures.
        - name: the Lamplighters' Line
          text: Thirty ladders stand against thirty posts. <them> sent the lamplighters out as usual on the first night with no oil, to hide the shortage. The night creatures took them all, and an empty can sits at each ladder's foot.

  - name: the Sky Moorers
    tone: wondrous
    needs: [last]
    fall: the Slipping
    text: <them> found a stone under the works of <before> that fell upward. They quarried it from the roofs of deep caves, built their towns on it, and tethered them above their fields. At <them.fall>, eighty years ago, a great wind parted the chains. On clear evenings the towns can still be seen, very high, and some show lights.
    ruins: Ring bolts as big as cartwheels, and loose stones lying on the ceilings.
    names: The village at the foot of a chain was called a Tether.
    place-name: <pick name-roots> Tether
    pieces:
      landmarks:
        - name: the Standing Chain
          text: A chain of <them>, with links as long as a man, rises from a ring bolt and goes straight up out of sight. It hums, and leans a little with the weather.
          do: The climb takes a day and <thief climb>. At the top is one street corner, with a pump and a pear tree, and a view of every hex within three.
        - name: the Upward Quarry
          never: [wet, glacier]
          text: <them> quarried a stone that falls upward. In a roofed pit, their blocks lie stacked against the roof. Chips drift out at the edge now and then, and fall into the sky.
          do: One loose block, the size of a loaf, cancels the weight of one heavy load, or slows one person's fall to a drift. Let go out of doors, it is gone.
        - name: the Town's Shadow
          never: [glacier, desert, salt-flat]
          text: A patch of pale, thin growth, half a mile across, has the outline of walls and towers. A floating town of <them> hung here for three centuries, and the ground has not yet recovered the sun.
        - name: the Letter Fall
          text: Slates with ribbons tied to them stick edgeways in the ground. A drifting sky town of <them> passes over each autumn, and its people drop their news. The later ones have words that nobody here knows.
          cast: {town: settlement}
          do: The newest asks after a sister in <town>, and begs for salt. She is alive, at ninety, and has kept a sack of salt by her door since the day they parted.
        - name: the Basket Landing
          text: A stone platform of <them> has a bell, a bench and a round hollow where the basket came down from their floating town. When it broke loose, those left on the ground built their houses round it.
        - name: the Hanging Orchard
          text: A raft of roots and pale rock, snagged by its trailing rope, floats sixty feet up. It was a garden of <them>. Its fruit falls to earth, and the pips fall back.
        - name: the Dragged Anchor
          never: [islet]
          text: A furrow as deep as a lane runs for three miles and ends at an anchor of <them>, taller than a church. Hundreds of ropes are knotted to it, where people tried to hold down their floating town.
        - name: the Loose Stair
          text: The steps of a tower of <them> are of a stone that floats. They have come unmortared, and hang in a widening spiral, each a little further from the last. Swifts sleep on the highest.

  - name: the Crane Lords
    tone: wondrous
    needs: [last]
    fall: the Autumn Flight
    text: <them> learnt from the wall paintings of <before> to sew cloaks that made them birds. They built towers without stairs, and deep vaults in which to lock the cloaks from their children. Each year they stayed aloft longer. At <them.fall>, seventy years ago, they all went south together. They pass over every spring, and have not yet come down.
    ruins: Doors high in the walls, perches of worn marble, and grey down in every crack.
    names: Their servants lived below the towers, in places called Stoop.
    place-name: <pick name-roots> Stoop
    pieces:
      landmarks:
        - name: the Stairless Tower
          text: A white tower of <them> has one door, two hundred feet up. They turned into cranes, and each spring one leaves the passing flock, circles it three times, and hurries after the others.
        - name: the Field of Shoes
          text: Thousands of fine shoes stand in pairs on a long terrace, toes to the south, where <them> stepped out of them and flew away as cranes. Rings and keys have been tucked inside.
          do: The rings are worth <coins 120>. Whoever takes any is followed by a crane, at a great height, and enemies soon learn to look for it.
        - name: the Unfinished Cloak
          text: In a sewing room of <them>, open to the wind, a grey cloak strains at its frame. It lacks a few feathers at the left shoulder. The needle is still threaded.
          do: Finished with any feathers, it makes its wearer a crane for a day, with one human arm, able to fly a mile at a time. At each wearing, <save wis> or stay so until spring.
        - name: the Fledging Ledge
          text: A marble lip juts from a high wall of <them>, with small toe marks worn in its edge. Below is a deep bed of down, which the nurses' grandchildren still turn and air.
          do: Nobody who steps from the ledge on purpose is hurt. They glide for a furlong, and ever after know which way is south.
        - name: the Wedding Pavement
          text: A pavement of <them> is inlaid with the steps of a wedding dance. The prints begin as slippers, grow three long toes, and at the far side are ten yards apart.
        - name: the Nest of Thrones
          text: The gilded chairs of a council of <them> have been pulled apart and woven into one nest, thirty feet across. In it lie the halves of an eggshell, from the first of their children to be hatched a crane.
        - name: the Map From Above
          text: The floor of a hall of <them> shows the whole country as seen from a mile up. It has no roads or borders. The winds are drawn in silver, and named.
        - name: the Calling Tower
          text: <them> flew away as cranes, and those left behind built a wooden scaffold here, as high as they dared. When the flock goes over, the old climb it and call out names, and sometimes the line wavers.

  - name: the Stone Singers
    tone: wondrous
    needs: [last]
    fall: the Great Rest
    text: <them> heard a note still sounding in the deepest work of <before>, and learnt to sing rock into any shape. Their halls and tunnels stood for as long as somebody, somewhere, kept up the song. Ninety years ago they reached the end of it. In <them.fall> their cities ran like wax, and the singers walked away in silence, well content.
    ruins: Rippled stone without a joint or a tool mark, which hums when spoken to.
    names: A town was one part in the song, and was called a Descant.
    place-name: <pick name-roots> Descant
    pieces:
      landmarks:
        - name: the Held Note
          text: One slender spire of <them> stands among slumped mounds, for their stone keeps its shape only while it is sung to. At its foot a family has hummed in turns for ninety years, because they cannot bear to see it go.
          do: Two of them have lost their voices. Anyone who takes a night's turn, with <check con>, is taught a phrase that softens a hand's breadth of stone, once.
        - name: the Poured City
          text: Domes and colonnades of <them> were held up by song, and when it ended they flowed into a glassy slope a mile long. Windows drift in it like bubbles, and a staircase trails from the lower edge.
        - name: the Apprentices' Yard
          text: Knee-high towers and cups crowd a hollow where the children of <them> practised singing rock into shape. The rock is still tender, and birdsong raises small ripples.
          do: An hour's singing and <check cha> draws up any simple stone thing that one person can carry. It lasts until the singer next sleeps.
        - name: the Echo's House
          text: A small round room of <them> keeps itself standing. The last chord sung in it has never found the way out, and can be felt in the teeth from the doorway.
          do: A stoppered jar carries some away. Opened underground, it makes every hidden door of stone within thirty feet ring. Each jarful lowers the roof by a foot, and it is ten feet high.
        - name: the Lovers' Duet
          text: Two ribbons of rock, one red and one grey, rise from footprints a field apart and wind about each other to a height of ninety feet. This was how <them> married.
        - name: the Lullaby Hollow
          text: A boulder has been sung into the shape of a lap, with a blanket of stone as thin as linen. One of <them> made it for a night's halt. Wild things bring their young to it.
        - name: the Last Bar
          never: [islet]
          text: The song of <them> is written along a wall that comes in from the horizon, in notes as small as barley. Here it ends. The ground beyond is so quiet that footsteps make no sound.
        - name: the Struck Wave
          text: A wave of granite, fifty feet high, curls over a litter of tent pegs and dropped spears. <them> sang it at an invading army, which fled before it could fall.
