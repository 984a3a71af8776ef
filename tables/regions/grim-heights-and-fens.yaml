regions:
  - name: the Scapegoat Moor
    tone: grim
    where: [heath, hills]
    climates: [temperate, cold, arid]
    text: Each year every village lays its sins on a goat, and drives it up here. The rite works. The people go home light, with no memory of what they did, and the goats live on, and breed.
    custom: Whoever kills or eats a goat here takes on its load, and must <save wis> or remember doing it, and lie awake for 1d4 nights. The memory is exact, with faces and places. A red thread on the horn marks a first bearer. The rest carry mixtures.
    pieces:
      landmarks:
        - name: the Laying-On Stone
          centrepiece: true
          text: Seven paths climb to a slab with a tethering ring, where villagers lay their sins on goats. On the village side the turf is full of flowers. On the moor side nothing grows.
          do: Confess a deed over a live goat, and it leaves the mind, with any curse that it earned. The goat follows at a distance for life, and tells anyone who feeds it.
        - name: the Thread Thorn
          text: Goats that carry the villages' sins have left this hawthorn red with the threads from their horns. A thread bleaches when its sin is forgiven. There are three white ones.
          do: A white thread, given to someone the giver has wronged, makes them willing to listen once. The goats will fight to keep the last.
        - name: the Pushing Crag
          text: One parish lays its sins on a goat each year, and throws it from this crag. There are no bones at the foot. A crooked, dragging trail leads away from the place.
          do: Laden goats cannot die of the fall. The trail ends in a hollow where twenty lie broken. Killing one frees it, and the killer remembers its sins.
        - name: the Murderers' Fold
          text: The goats on which villagers have laid murders keep apart, in a ruined sheepfold. They stand with their foreheads pressed to the wall. One scrapes and scrapes its front hooves in a puddle.
          cast: {doer: resident}
          do: The one at the puddle carries a drowning done by <doer> of <doer.home>, who has forgotten it. Whoever drinks its milk sees the body, down a disused well there.
        - name: the Kidding Ground
          text: In a sheltered hollow the goats that carry the villages' sins give birth. The kids have too many legs and eyes. They skip like any others, and the crows will not land.
        - name: the Downhill Wall
          text: A wall ten feet high keeps out the goats on which villagers have laid their sins. The goats stand along it, each facing its own village.
          do: A goat let through walks to its sinner, who then remembers everything. A gap takes an hour to make.
      situations:
        - name: The human goat
          cast: {bearer: person, town: settlement}
          seen: A youth in a goatskin, with red wool sewn through one ear, crouches by the path, apologising to a long list of people.
          twists:
            - truth: Last winter <town> barred its gate on thirty refugees, who died. The guilt was too heavy for a scapegoat, so it was laid on <bearer>, a foundling, who alone remembers it. <bearer.first>'s touch would give each their share back. They are kind and cheerful people now.
              says: Keep clear of the wretch <here.way>. Killed thirty people, and tells everyone so.
              fact: False. <bearer> carries it for the whole of <town>.
              outcomes:
                - when: The bearer goes home and touches them
                  now: <bearer> herds goats here, sleeps soundly, and can tell the party what each beast carries. <town> has turned out its ruler, and its gate has been taken off the hinges.
                  news: A whole town woke up weeping, and will not say why.
                  effects: {depose: <town>}
                - when: The load is shared among the party
                  now: <bearer> keeps a hut here, and would die for the party. They dream of fists on a gate, and know every guilty face and back door in <town>.
        - name: The goat hunter
          cast: {widow: person she, killer: resident}
          seen: A woman sits among a dozen goat carcasses, hollow-eyed, forcing down one more mouthful from a pot.
          twists:
            - truth: The killer of <widow>'s husband laid the sin on a goat. Eating a goat brings its memories, so she is eating through the herd. She will reach the right beast <due>. It was <killer> of <killer.home>, who has forgotten, and is supporting her children.
              secret: The right goat has her husband's cough. Whoever eats it first learns the truth.
              says: <widow> has gone mad with grief <here.way>. Thank goodness <killer> took the children in.
              fact: Half true. She is hunting the murderer, who is <killer>.
              deadline: {days: 10, now: "<widow> sits by a cold pot. She knifed <killer> at supper, in front of her children, and remembers both murders as her own.", news: "A widow has killed her own benefactor, at table.", effects: {kill: <killer>}}
              outcomes:
                - when: The right goat is made away with
                  now: <widow> has given up, and burns peat here. She knows a dozen crimes of the district from within, and trades them for news of her children, who love <killer>.
                - when: The killer is made to eat it
                  now: <killer> remembers, and lives on the moor with red wool in one ear, doing whatever travellers ask. <widow> has her children back, and nothing to feed them.
      encounters:
        - id: trying-rejoin-herd
          who: chimera
          doing: Trying to rejoin the herd that bore it, while the goat's head confesses without pause
          clues: ["Cloven prints and clawed ones, in a single track", "Scorched heather, and a red thread"]
        - id: milking-worst-goats
          who: cultist
          number: 1d4
          doing: Milking the sin-laden goats, to taste crimes that they have never dared to commit
          clues: ["A row of little cups, each with a grey skin on it", "Someone moaning with another person's remorse"]
        - id: leading-fresh-goat
          who: bandit
          number: 1d4
          doing: Leading a goat on which to lay this robbery, and so forget it, like all the others
          clues: ["A stripped body, decently covered by whoever found it", "Light-hearted singing, and a bleat"]
      products:
        - name: moor cheese
          text: People in <town> sleep well, and repeat their mistakes. A grey cheese from <region> is sold at back doors for <price 15>. The eater learns one true crime of the district, by remembering it.

  - name: the Propped Hills
    tone: grim
    where: [hills, wooded-hills]
    climates: [temperate, cold, tropical]
    text: These hills were mined until only the turf and the timber were left. Farms and flocks stand on a crust, over ten storeys of rotting props. The ore is gone, and the miners' grandchildren go down every day to hold the country up.
    custom: A gallop, a fight or a loaded cart breaks the crust 1 time in 6. All within ten feet must <save dex> or drop into the workings, for <damage 2d6>. The props creak for a round beforehand, and anyone who has an ear to the ground is warned.
    pieces:
      landmarks:
        - name: the King Prop
          centrepiece: true
          text: Through a rent in a hillside one can see the whole hollow interior, and a single column of lashed tree trunks bearing the mined-out summit. Hundreds of wedges stick out of it. People on ladders tap them in turn.
          do: The last of the silver, worth <coins 400>, is the block that it stands on. Replacing that takes a week and twenty helpers. A mule could pull it out, and the hill would fall on forty people.
        - name: the Chimney Field
          text: Fifteen chimneys stick out of a smooth green hollow, at various angles. The village sank whole into the mines below. Smoke rose from one of them for most of a month.
          do: A thin person can be roped down into the kitchens. The wall of the last one bears a tally of twenty-six days, and a map of dry galleries that cross this hex unseen.
        - name: the Bowl Watch
          text: A brimming basin stands on a pillar, with a stool beside it and a gong. An old miner watches the water for tremors from the rotting mines below.
          do: For a meal, the watcher points out the ground that will fall next, and the party crosses this hex safely.
        - name: the Stump Country
          text: Every tree in sight has been felled to prop the mines below. So have the gateposts, the footbridge and the roof of the chapel. At the shaft head waits a stack of bedsteads, and a cradle.
          do: Any sound timber given here, even a ten-foot pole, earns a promise. If the giver falls through anywhere in the region, diggers come within the hour.
        - name: the Drained Tarn
          text: A boat lies on cracked mud, beside a hole no wider than a table. The lake left through it in one night, into the mines, and drowned the late shift. Wreaths are dropped in, and are not heard to land.
        - name: the Tethered Farm
          text: Ropes run from an iron stake on a crag to a cottage, a cow and each member of a family. The field is a crust over old mines. One rope goes straight down into a fresh hole.
          do: The grandfather hangs on it, alive, thirty feet down. Hauling him up takes <check str>, and earns a bed and a hundred feet of rope.
      situations:
        - name: The shoulder
          cast: {holder: person, town: settlement}
          seen: Food and a clean shirt are being lowered down a crack. Thirty feet below, a miner stands bent under a beam, perfectly still.
          twists:
            - truth: <holder> stepped under when a prop split, and has been wedged there a week, with the spring that waters <town> running overhead. <holder.first>'s back will break <due>. The only timber long enough is the roof tree of <town.inn>. Dragged clear, <holder.first> would live, and the spring would go down for good.
              says: There's a giant <here.way> holding up the hill. Been there since the world began.
              fact: Half true. It is <holder>, who is of ordinary size and cannot last.
              deadline: {days: 5, now: "A raw pit has swallowed <holder> and the spring together. Water is carted to <town> and sold by the cup.", news: "A hill has fallen in on the spring of <town>, and on the one who was holding it up.", effects: {kill: <holder>, dear: <town>}}
              outcomes:
                - when: The roof tree is brought in time
                  now: <holder> walks bent double, and shows the party any way through the workings. The inn at <town> is roofed with sailcloth, and its keeper does not forget who did that.
                - when: The holder is dragged clear
                  now: The spring pours into the dark. <holder> lives beside the hole, unable to face <town>, where they queue for water and curse the party.
                  effects: {dear: <town>}
        - name: Robbing the props
          cast: {foreman: person, farmer: resident}
          seen: A gang is hauling good oak out of one tunnel by shaded lanterns, and carrying it into another, across the valley.
          twists:
            - truth: Both hills are mined hollow, and there are props enough for one. <foreman> is moving them from under the summer farm of <farmer> of <farmer.home>, to shore up the street where the gang's own families sleep. Eight labourers live on the farm, and have not been told, because they would fight. The gang have picks, and have seen the party.
              says: <farmer> has cracks in the dairy wall, out <here.way>. It's the little men, digging.
              fact: Wrong about the cause. <foreman> is taking the props.
              outcomes:
                - when: The farm is cleared and let fall
                  now: A barn roof shows at the bottom of a pit. The labourers sleep on the gang's floors, and <foreman> owes the party a tunnel, anywhere. <farmer> is ruined and seeks redress.
                - when: The timber is put back
                  now: The farm stands, and <farmer> lends the party horses. Across the valley half a street has gone down. <foreman> is still digging there, with bare hands.
                  news: Half a street went into the ground, at night, with everyone abed.
      encounters:
        - id: rapping-partys-feet
          who: knocker
          number: 1d6
          doing: Rapping under the party's feet, faster and faster, to drive them off a bad place
          clues: ["Three taps from below, which keep pace", "Pebbles trickling into a crack"]
        - id: sawing-prop-nearly
          who: kobold
          number: 1d6
          doing: Sawing a prop nearly through, beneath a spot where travellers like to rest
          clues: ["A fine view, a flat stone and ready-laid firewood", "Sawdust puffing up from a rabbit hole"]
        - id: crawling-belly-spread
          who: hill giant
          doing: Crawling on his belly to spread his weight over the mines, whimpering, and snatching at anything to eat
          clues: ["A hole the shape of a huge leg", "A broad smear across the turf, with handprints either side"]
      products:
        - name: singing prop
          text: Timber is so dear in <town> that the dead are buried in baskets, for it all goes under <region>. A larch staff costs <price 10>. Wedged under any roof, it shrieks a minute before the fall.

  - name: the Even Score
    tone: grim
    where: [hills, wooded-hills, mountains]
    climates: [temperate, cold, arid]
    text: Two families hold these heights, the Upper House and the Lower, and each is owed one death by the other. They have never agreed about the first. The women work the land, and the men have not been out of doors since their voices broke.
    custom: Whoever eats under a roof here is that house's guest, and counts towards the score. Each day after that, 2 times in 6, an arrow comes from cover, at <attack +2>. No one may be shot at a spring, or while carrying a child or a corpse.
    pieces:
      landmarks:
        - name: the Facing Towers
          centrepiece: true
          text: The windowless towers of two feuding houses stand a stone's throw apart. Each has been raised a storey whenever the other was, and they now lean together at the top. The shirts of their murdered men hang from both, hundreds deep.
          do: A day spent counting shirts shows three hundred and twelve on each. One shirt, the oldest, has been torn in half and hung on both. The first victim belonged to both houses, so the score is even. Proof would win a month's truce.
        - name: the Covered Way
          text: A trench roofed with slabs winds from a farmhouse to its barn, its privy and its family tomb. One slab has cracked, and the gap bristles with the arrows of a feuding house.
          do: It gives a mile of perfect cover. Mending the slab, under three shots, makes the mender kin to that house, and a target for the other.
        - name: the Truce Spring
          text: Two paths come down to one pool. Old men of two feuding houses live here under sacking, within arm's reach of the water. Each ran for it years ago, and would be shot on leaving.
          cast: {den: lair}
          do: No blow is ever struck here. For food or news, the old men tell what they have seen of <den>, including how many there are and when they sleep.
        - name: the Measuring Door
          text: A lone doorframe stands on a green, five feet high. Boys are walked through it every spring, and those who brush the lintel are old enough to be killed in the feud. The children hereabouts all stoop.
        - name: the Waiting Ledge
          text: A hollow above the path has been worn to the shape of a woman lying in ambush for her family's enemies. There is a groove for the crossbow, a shelf for bread, and a small niche for a baby's basket.
          do: The ledge gives <attack +2> against anyone on the path. The woman returns at dawn, and lets pass those who have not eaten with the other house.
        - name: the Peace Table
          text: A stone table for two hundred stands on a hilltop, still laid. The wedding that was to end a feud between two houses became a massacre. Every knife is gone from its place.
          do: The bride's silver crown, worth <coins 180>, lies under the table. Both houses shoot anyone who sells it, and both will hear out anyone who brings it.
      situations:
        - name: The tall daughter
          cast: {boy: person he kin, mother: person she kin, town: settlement}
          seen: A very tall girl is reaping with the women, and has a scarf round her jaw in all weathers. A bowman on the ridge is watching her.
          twists:
            - truth: <boy> is the last male of the feuding Lower House, and his mother, <mother.first>, has raised him in skirts. The watcher has guessed, and will have leave to shoot <due>. He could be got away to <town>, but then the Upper House will start killing the women. He knows that, and will have to be taken by force.
              says: There's no men left in the Lower House, <here.way>. It's over at last.
              fact: False. <boy> is seventeen, and wears a dress.
              deadline: {days: 9, now: "A bloodstained dress hangs from the farm wall. <mother> has sworn herself a man, as the custom allows, and is buying a crossbow.", news: "A farmer's tall daughter has been shot in a feud, and proved to be a son in hiding.", effects: {kill: <boy>}}
              outcomes:
                - when: The boy is carried off to safety
                  now: The barley stands uncut, for the women keep indoors now. <mother> blesses the party through a slit. <boy> sweeps a yard in <town>, and saves for the road home.
                - when: His death is convincingly staged
                  now: A shirt hangs over an empty grave, and the Upper House is content. <mother> is pressed daily to avenge it, and begs the party for a second false death.
        - name: The willing debt
          cast: {elder: person he, girl: person she}
          seen: An old man, white as a root, sits in full sun on a rock with his shirt open. A young woman with a crossbow stands ten feet off.
          twists:
            - truth: <elder> has come out after fifty years to be killed, and has told his house not to count it. That would end the feud. But <girl>, of the other house, has known his kindness since childhood, and cannot shoot. His grandsons are crawling up the gully to kill her first. A killing by anyone she hires would count.
              says: Old <elder> has been seen out of doors <here.way>. His wits must have gone.
              fact: Half true. He is sane, and trying to be the last.
              outcomes:
                - when: The old man is killed and not avenged
                  now: <elder> lies under the rock. On two farms pale men are learning to walk in daylight. <girl> keeps that peace, and shelters the party, but the towers have not accepted it.
                  news: There are men haymaking in the hills. Men, out of doors.
                  effects: {kill: <elder>}
                - when: Both are got away alive
                  now: <elder> and <girl> share a cave, disowned and hunted by both houses. Between them they know every ambush in the hills, and will tell the party.
      encounters:
        - id: carrying-arrow-house
          who: redcap
          number: 1d3
          doing: Carrying an arrow of one feuding house, to leave in a body of the other and keep the blood flowing
          clues: ["Iron bootprints, visiting both doors", "A wrung-out stain on a rock"]
        - id: holding-shirt-asking
          who: ghost
          doing: Holding out his shirt, and asking to be told that he has been avenged. He follows anyone who says no
          clues: ["A cairn at the very spot where cover ends", "A patch of noon sunlight, after dark"]
        - id: carrying-borrowed-baby
          who: pedlar
          number: 1d2
          doing: Carrying a borrowed baby so as not to be shot, and crossbow bolts for both sides of the feud
          clues: ["Two kinds of feather, dropped together", "An infant being pinched, to keep it audible"]
      products:
        - name: tower lace
          text: The finest lace in <town> is made by the men of <region>, in the dark. A collar costs <price 20> and fetches double far away. The pattern spells out whom the maker wants killed.

  - name: the Held Breath
    tone: grim
    where: [mountains, hills]
    climates: [temperate, cold]
    text: The heights here were shattered by an earthquake and have not yet fallen. Whole cliffs hang by a pebble. The people who live beneath them go in felt shoes, talk with their hands, and have never heard each other's voices.
    custom: A shout, a spoken spell or a round of fighting in metal brings down stones 2 times in 6. Everyone near must <save dex> or take <damage 2d6>. Anyone who is hurt must <save wis> to keep from crying out.
    pieces:
      landmarks:
        - name: the Leaning Horn
          centrepiece: true
          text: The top of a peak has slid to the edge of its own shoulder, and stopped. Daylight shows under most of it. Thirty roofs lie in its shadow, and nobody speaks, for a shout would bring it down.
          do: A day's silent work with wedges, and <check int>, turns its fall towards an empty valley. On a failure it comes down where it is. The villagers have never dared decide.
        - name: the Birthing Cave
          text: A tunnel goes in behind seven fleece curtains. A cry could bring down the cliffs, so women give birth here, and children stay until they have learned not to cry. Small, grave faces look out past the first curtain.
          do: The innermost room is the one safe place to speak or sleep aloud. Villagers bring their secrets here, and will trade a guide for a song.
        - name: the Shoeing Hut
          text: A shed at the foot of the track is stacked with felt overshoes and rags for binding harness. Noise brings down the cliffs ahead. A picture shows where to cut a mule so that it cannot bray.
          do: An hour's muffling gives <term advantage> on <thief sneak> until the felt gets wet.
        - name: the Wedding Scree
          text: A fan of boulders half a mile wide has a weathercock sticking out of it. A slate says that two hundred and six wedding guests lie beneath, and that one shout brought the cliff down.
        - name: the Stuffed Belfry
          text: A chapel's bell has been packed with wool, wrapped in mattresses and roped to four walls. One stroke would bring down the cliffs, so a watcher sits by it with a bow.
        - name: the Thunder Holes
          text: Iron-lidded pits line the path at every hundred paces, each big enough for a family. People run for them when thunder threatens to shake down the cliffs. Several lids have boulders on them, too large to shift.
          do: A pit is proof against any fall, but is buried 1 time in 6. A shepherd is tapping under one boulder. Two days' digging saves her, and she guides the party.
      situations:
        - name: The cough
          cast: {father: person he, healer: resident}
          seen: A man stumbles down the track with a child on his back, its face bound in a pillow. Five neighbours follow, in felt shoes, carrying a second pillow.
          twists:
            - truth: The daughter of <father> has whooping cough, and the only way down passes a cliff that one cough would drop on twelve houses. The neighbours are holding her back. <healer> of <healer.home> has a syrup that gives an hour's quiet. Unless it is fetched, they will kill her <due>.
              says: They kill their sick, <here.way>. It's an offering to the mountain.
              fact: Wrong about the cause. They kill those who cough.
              deadline: {days: 6, now: "A small cairn stands by the track. <father> sits above the twelve houses with a hunting horn in his lap, and has not yet made up his mind."}
              outcomes:
                - when: The child is brought down in silence
                  now: <father> keeps a hut at the foot of the track, and teaches the party the hand speech. His daughter lodges with <healer>, and has not stopped shouting for joy.
                - when: The houses are emptied and the cliff dropped
                  now: Rubble covers twelve houses, and here one may speak. Their owners camp on it, with winter to face. <father> and his daughter are not allowed near the fires.
                  news: They heard that cliff come down three valleys off.
        - name: The trumpeter
          cast: {player: person, town: settlement}
          seen: On a safe spur, a well-fed stranger sits polishing a trumpet. Villagers are toiling up with cheeses, blankets and their own firewood.
          twists:
            - truth: <player> deserted from the watch at <town>, and has lived here three years by threatening to blow one note, which would bring the cliffs down. The village is near starving, and has now been told to send up a bride. The trumpet never leaves <player.first>'s hand, even in sleep.
              secret: Frost split the tube last winter, and it cannot sound. <player.first> knows, and is too hoarse to shout.
              says: There's a holy musician <here.way>. The hill folk think so much of the playing that they give all they have.
              fact: False. They pay <player> not to play.
              outcomes:
                - when: The trumpeter is silenced
                  now: <player> lies under the spur, gagged with felt. The village keeps the hut stocked for the party, and has nailed the trumpet, flattened, over its door.
                  effects: {kill: <player>}
                - when: The alarm is raised and the slope falls
                  now: Half the village is under stones. <player> has fled, and the living dig in silence. They have a new hand sign, which means both the party and ruin.
                  news: A hill village has been buried. Strangers were meddling there.
      encounters:
        - id: perching-loosest-crag
          who: harpy
          number: 1d3
          doing: Perching under the loosest crag, and threatening to sing it down unless given the party's food
          clues: ["Bones picked from between fallen stones", "One soft, trial note, and a rattle of grit"]
        - id: hoarding-scream-heard
          who: afterword
          doing: Hoarding a scream that it heard years ago, and following the party to loose it under a hanging cliff
          clues: ["A footfall that comes back a minute late", "Villagers running, barefoot, without a sound"]
        - id: walking-openly-long
          who: goblin
          number: 1d6
          doing: Walking up openly with long pins, to take what they like from people who dare not cry out beneath the cliffs
          clues: ["A strip of leather, bitten through", "A shepherd, weeping silently beside an empty pen"]
      products:
        - name: hush felt
          text: Those who come down to <town> from <region> flinch at every door. They sell a thick grey felt at <price 12> the cloak, which silences any armour worn under it.

  - name: the Lot Levels
    tone: grim
    where: [marsh, swamp]
    climates: [temperate, cold, tropical]
    text: This land lies lower than its own drains, in squares, each behind its own bank. When the water rises, one square must be drowned to save the rest. They draw lots for it, and give no warning, since those warned have always fought.
    custom: On each day of rain, 1 time in 6, a sluice is opened on the hex where the party is. They have a turn to reach a bank, or must <save con> and lose a pack each. Anyone found on a bank at night with a spade is killed.
    pieces:
      landmarks:
        - name: the Lot House
          centrepiece: true
          text: A brick tower stands on the only mound, with iron rods running from it to every sluice. Inside is an urn of clay balls, drawn in a flood to choose which parish is drowned. Three balls are much less worn than the others.
          do: The rich parishes' three are chilled before a draw, so that the blind drawer can avoid them. Proof of it would raise every poor parish against the rich ones.
        - name: the Last Drawn
          text: A parish drowned by lot, to save the rest, is now a square lake. It has hedges running down into it and a line of roofs across the middle. Each roof has a hole, hacked from beneath. Two of the holes were not finished.
          do: A diver finds goods worth <coins 30> in each of five houses, and must <save con> every time. The survivors watch from the bank, and know every spoon.
        - name: the Bank Dwellers' Mile
          text: Huts one bed wide stand end to end along the top of a dyke. These are the people of parishes flooded to save the rest, whom no dry parish will let down the slope. Their children are tied to the doorposts.
        - name: the Stopped Breach
          text: One length of bank is greener than the rest, and has never leaked. A row of clogs is set along the top, toes to the water. When the clay ran out, the gap was filled with seventeen living people.
          do: Lay an ear to the turf, and the dead inside say truly where the next flood will be. They ask each time whether they may let go yet.
        - name: the Tread Pump
          text: A wheel as high as a church lifts water from a ditch, with two dozen people climbing inside it. It has not stopped in a century. A painted gauge shows that they are losing by an inch a year.
          do: A day on the wheel, and <check con>, earns a clay token. Its bearer is warned, by a whisper, before any sluice is opened to flood the land where they are.
        - name: the Loft Village
          text: Every cottage here has a boat on its roof and an axe hung over the bed. The parish may be flooded by lot, without warning, so people sleep with one hand trailing on the floor.
      situations:
        - name: The sluice keeper's parish
          cast: {keeper: person, town: settlement}
          seen: A sluice keeper sits chained to the wheel, and has thrown the key in the drain. Water is lipping the top of the bank.
          twists:
            - truth: One parish must be flooded to save the rest, and the lot has fallen where <keeper>'s mother lies bedridden. If the gate stays shut, the bank will burst <due>, over the grain fields of <town>. Thirty people could be got out in a night, if anyone broke the law and told them. Some would come up with billhooks.
              says: The water's high, but <keeper> has the gate <here.way>, and never failed us yet.
              fact: Out of date. The keeper is refusing to open it.
              deadline: {days: 4, now: "The bank has burst, and the harvest of <town> is under a brown lake. <keeper> drowned at the wheel. One small square is dry, and hated.", news: The great bank has gone and the corn with it., effects: {kill: <keeper>, dear: <town>}}
              outcomes:
                - when: The parish is warned and then drowned
                  now: Thirty people camp on the bank above their chimneys, alive and bitter. <keeper> is outlawed for the warning, and ferries the party anywhere by night.
                - when: The gate is opened without warning
                  now: The square is a lake, and <town> sends the party bread. <keeper> still tends the wheel, and asks every traveller which way the party went.
                  news: The lot was carried out. It was a quiet one.
        - name: The mole breeder
          cast: {breeder: person, owner: resident}
          seen: A punt is moored in the reeds, loaded with tubs of earth. The earth is moving. A mole catcher is feeding worms into it, tub by tub.
          twists:
            - truth: <breeder> has been flooded out three times by the lot that picks which land to drown, while the land of <owner> of <owner.home> has never been drawn. Two hundred moles are ready for its bank. The servants there would drown. <breeder.first> would give it up to see one honest draw.
              says: There's a mole catcher <here.way> who takes them alive, and does it free. Best friend the banks ever had.
              fact: Half true. <breeder> is keeping them to let loose.
              outcomes:
                - when: The moles are put into the bank
                  now: The richest square is open water, and has room for every flood to come. <owner> is a beggar. <breeder> dives there daily for the servants' bodies.
                  news: The square that was never drawn has gone under by itself.
                - when: An honest draw is forced
                  now: The tubs are empty. <breeder> now holds the urn at every draw, and tells the party the result first. <owner> has hired spearmen to guard one sluice.
      encounters:
        - id: pouring-sill-drowned
          who: giant leech
          number: 1d3
          doing: Pouring over the sill of a drowned cottage, fat from the bedrooms
          clues: ["A floating sheep, white and flat", "A wet stripe up a wall, a foot wide"]
        - id: selling-word-square
          who: wererat
          number: 1d3
          doing: Selling word of which parish will be flooded next, having gnawed the bank themselves to make sure
          clues: ["Rats leaving one field, in good order", "A hole in a dyke, with a coat folded beside it"]
        - id: walking-bank-muffled
          who: soldier
          number: 1d4
          doing: Walking the bank with muffled boots to flood a parish unwarned, and bound to hold anyone who has seen them
          clues: ["Fresh grease on a gate screw", "A farm dog, poisoned so that it should not bark"]
      products:
        - name: sleeping bladder
          text: The beggars of <town> all come from <region>, and will not lie on a ground floor. They sew a collar of eelskin floats, for <price 7>, which keeps even a senseless wearer's face above water.

  - name: the Trading Moss
    tone: grim
    where: [marsh, swamp, heath]
    climates: [temperate, cold]
    text: The bog gives back anything that has been lost, anywhere, in return for something as dearly loved. What it returns is whole, and stained brown. The people round it have all had one thing back, and do not visit each other.
    custom: Name what was lost, and sink something. If it hurts as much, the lost thing rises by morning. If it does not, the bog chooses for itself, and within a day the bargainer's dearest companion must <save dex> or go under.
    pieces:
      landmarks:
        - name: the Black Scales
          centrepiece: true
          text: Two round pools lie side by side, with a plank between them. When a leaf sinks in one, the other bulges. The plank is deeply scored by fingernails, on the left side only.
          do: Drown a living friend in the left pool, and a dead one rises from the right. The risen remember everything, know who was paid for them, and are never warm.
        - name: the Refused Heap
          text: The bog returns what is lost in exchange for things as dearly loved. Offerings not loved enough lie spat out here, purses and wedding rings among them. A live dog, brown to the ears, waits to be fetched.
          do: The heap yields <coins 90>. The dog follows anyone who feeds it, and will not put a foot on unsafe ground.
        - name: the Tanned House
          text: A farmhouse that burnt down twenty miles away stands dripping in the moss, complete to the spoons. Its owner sits at the window. There are five beds upstairs, and one plate on the table.
          do: The bog returns what is lost for something as dearly loved. The owner sank a wife and three children for the house, and begs travellers not to bargain.
        - name: the Thinking Seat
          text: A bench stands where the firm ground ends, for those who come to trade the bog something loved for something lost. On its back is cut SIT UNTIL MORNING.
          do: Whoever sits out the night dreams the year that would follow their bargain, and is proof against any tempter or charm for a week.
        - name: the Cutters' Face
          text: Peat diggers have opened a wall twelve feet high, and stopped. It is packed with fiddles, ponies, cradles and folded hands, layer on layer. All were given to the bog, to buy back something lost.
          do: A fiddle or the like can be cut free, worth <coins 40>. Somewhere, the thing that it bought crumbles to peat.
        - name: the Seesaw Grave
          text: One headstone at the bog's edge bears two names, each struck out and cut again seven times. The bog gives back the dead for a life as dear, and a husband and wife keep drowning themselves for each other.
      situations:
        - name: The cherished orphan
          cast: {mother: person she, ward: person, town: settlement}
          seen: A woman and a child in beautiful new clothes are flying a kite beside the pools. She keeps looking from the child to the water.
          twists:
            - truth: The bog gives back the dead in exchange for one as dearly loved. <mother> took <ward> from the poorhouse at <town> to buy back her own son, and now loves the child enough. She goes to the pools <due>. She knows that she will then want <ward.first> back just as much.
              says: <mother> has got over her loss wonderfully. Dotes on that orphan, out <here.way>.
              fact: Half true. She needs to love the child for the bog to accept it.
              deadline: {days: 7, now: "<mother> keeps house with a cold, brown boy whom she cannot look at. A kite hangs on the wall. She has been asking about other orphans.", effects: {kill: <ward>}}
              outcomes:
                - when: She is brought to keep the living child
                  now: <mother> and <ward> have fenced the path to the pools, and sit up with anyone who comes to bargain. Travellers get the bed that was being saved.
                - when: The child is taken from her
                  now: <ward> is back in the poorhouse at <town>, and hates the party. <mother> has now lost two, and courts every passer-by with terrible warmth.
        - name: The one who was bought
          cast: {returned: person, payer: resident}
          seen: A figure with peat-brown skin is wading from pool to pool with a long pole, feeling the bottom and calling a name.
          twists:
            - truth: <returned> died of a fever, and was bought back from the bog. The father drowned the mother as the price, while <payer> of <payer.home> held the lantern. <returned.first> wants to change places with her again. But the bog takes only what is loved, and nobody has been able to love <returned.him> since.
              says: There's a bog body walking <here.way>. It pokes about for people to drag down.
              fact: False. <returned> is looking for a mother, to change places.
              outcomes:
                - when: Someone befriends them enough to make the trade
                  now: <returned> is under the moss. A brown woman lives here in a turf hut, and begs the party to tell her all that her child said. <payer> leaves food for her.
                  effects: {kill: <returned>}
                - when: The returned one is persuaded to live
                  now: <returned> needs no air, and fetches things from under any water for the party. <payer> has told the village everything, and the father has been driven out.
      encounters:
        - id: hovering-pool-lighting
          who: will-o'-the-wisp
          number: 1d2
          doing: Hovering over a pool, and lighting up in its depths the thing that the nearest traveller misses most
          clues: ["A smell from childhood, very clear", "A toy, set upright on a tussock"]
        - id: offering-take-off
          who: bone-setter
          doing: Offering to take off a hand painlessly, for anyone with nothing dearer to trade to the bog
          clues: ["A harp, left in the heather with a bandage round it", "Clean instruments, drying on a stone"]
        - id: keeping-stolen-goose
          who: troll
          doing: Keeping a stolen goose, and trying to love it enough to trade to the bog for a dead mate. A person would do better
          clues: ["A row of drowned pets, spat out by the bog", "A huge voice, crooning"]
      products:
        - name: keepsake peat
          text: In <town> it is unlucky to say that you love anything, so near to <region>. A turf from there costs <price 9>. Its smoke shows what the person across the fire could least bear to lose.
