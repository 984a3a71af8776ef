regions:
  - name: the Ants' Atlas
    tone: wondrous
    where: [desert, scrub, salt-flat]
    climates: [arid]
    text: The ground is a picture. Ants have laid it, one coloured grain at a time, and it shows the whole world, with every roof and sheepfold. They keep it up to date, and where it is damaged they are not always the ones who make the correction.
    custom: Bare lanes, a foot wide, follow the picture's seas and borders. Keeping to them halves the pace. Anyone who hurries or fights must <save dex> or scuff some far place, which suffers a storm or tremor; the ants then strip 1d6 of that person's rations.
    pieces:
      landmarks:
        - name: the Heart of the Atlas
          centrepiece: true
          text: Ants have laid a living map of the world in coloured grains. Here it shows this very country, a hundred paces across. They carry a few bright grains, one for each traveller, and set them down as the travellers stop.
          do: Every settlement, lair and ruin within six hexes can be found. Moving one's own grain moves oneself, up to three hexes, for <damage 2d6>. The ants allow it once.
        - name: the Grain Quarries
          text: Twelve pits, each of one pure colour, supply the ants that lay a map of the world across this waste. The pit of red, which is used for wars and fires, has lately been much enlarged.
          do: The yellow is gold dust, and an hour yields <coins 70>. The ants then leave the thief off their map, and friends fail to know them for a month.
        - name: the Draft of Next Year
          text: On a smooth pan, a few old ants are drafting next year's map of the world in grey grains. Familiar coasts and towns appear, with differences, and are rubbed away.
          do: Watch for a day to see the next thing that a faction or great beast will do. It can be done once a month.
        - name: the Blue Acres
          text: On the ants' map of the world, an ocean of powdered lapis stretches out of sight. They carry a ship the size of a barleycorn across it, with a whale beneath.
        - name: the Kept Kingdom
          text: Ants have mapped the world here in coloured grains. One island, with seven golden cities, sank long ago, and a ring of them guards its picture still.
        - name: the Blank Margin
          text: The ants' map of the world, laid in coloured grains, ends here at plain white ground. A file of explorers goes out across it, and a thinner file comes back, carrying grains of a new colour.
      situations:
        - name: The exile's thumb
          cast: {exile: person, town: settlement}
          seen: Ants have laid a map of the world in coloured grains. An exile lies on it under a sunshade, holding a full jar above one tiny town.
          twists:
            - truth: What is done to the map is done to the world, and this is <town>, which drove <exile> out. <exile.first> means to flood it, but one grain there is a daughter. The jar will slip <due>, or in any struggle. A promise to take her a message ends it.
              says: We had three drops of rain in <town>, each as big as a cart, out of a clear sky <here.way>.
              fact: True. <exile> has been weeping over its picture.
              deadline: {days: 4, now: 'A jar lies on its side by a patch of mud, which the ants are rebuilding. <exile> searches it with a straw for one particular grain.', news: 'Water fell on <town> from a clear sky, and stood to the eaves.', effects: {dear: <town>}}
              outcomes:
                - {when: A message is carried to the daughter, now: '<exile> holds the sunshade over the little town instead, and <town> has cool noons. Each day one grain stops at the well and waves.'}
                - {when: The jar is spilt in a struggle, now: 'The little town is a smear of mud. <exile> picks the grains out one by one and dries them, and will never forgive the party.', news: <town> has been flooded out of a clear sky., effects: {dear: <town>}}
        - name: The gardener of the picture
          cast: {keeper: person, town: settlement}
          seen: With tweezers and a reed, a kneeling figure is laying green grains on a map of the world that ants have made. The ants keep taking them off.
          twists:
            - truth: What is done to the map is done to the world. <keeper> has kept <town> fertile for thirty years with green taken from a far province, which is now dust. The ants would accept the change for good if a real channel were dug to match. <keeper.first> can show exactly where the water lies.
              says: <town> never has a bad harvest. It's because they're such godly people.
              fact: False. <keeper> is tampering with its picture, <here.way>.
              outcomes:
                - {when: The channel is dug, now: 'The ants have laid a blue thread beside <town>, and leave its fields green. <keeper> sleeps most of the day, and on waking can point out any hidden water.', news: A new channel waters the fields of <town>.}
                - {when: The gardener is stopped, now: 'The patch round <town> is brown, and a far corner of the picture is greening. <keeper> sits on folded hands, watching tiny carts set out from it.', news: 'The fields of <town> have failed, after thirty good years.', effects: {dear: <town>}}
      encounters:
        - id: pacing-round-party
          who: gold ant
          number: 1d4
          doing: Pacing round the party and measuring each for their map of the world, peaceably unless hindered
          clues: ["A row of coloured grains, as many as the party", "A dry ticking, from both sides of the lane"]
        - id: walking-tall-needle
          who: nomad
          number: 1d4
          doing: Walking on tall, needle-pointed stilts, to read on the ants' map where rain has fallen
          clues: ["Pinholes in the picture, all in uninhabited places", "Long thin shadows, stepping with great care"]
        - id: wandering-towards-populous
          who: dust devil
          doing: Wandering over the ants' map of the world, where it will wreck a real coast
          clues: ["A smear of mixed colours, a yard wide", "A twist of rainbow dust on the skyline"]
      products:
        - name: atlas ants
          text: Guides in <town> carry a flat tin of sand with a dozen ants from <region>, at <price 45>. Left open overnight, it shows everything within a bowshot, rooms and all. They live for 1d6 weeks.

  - name: the Lightning Orchard
    tone: wondrous
    where: [desert, scrub, salt-flat]
    climates: [arid]
    text: Lightning is planted here. Each stroke takes root as a tree of glass, and grows for a century with the flash still alive in it. When they are ripe the dry storms come, and pick them.
    custom: A storm comes over each afternoon, 2 times in 6, and reaches for the tallest thing. Anyone more than ten paces from a glass tree must lie flat, or <save dex> against <damage 3d6>. Beside a dim tree is safe. Beside a bright one is certain.
    pieces:
      landmarks:
        - name: the Stock of All Thunder
          centrepiece: true
          text: Lightning grows here as trees of glass, and the parent of them all is six hundred feet high, too bright to look at after dusk. Storms stand round it at a distance, with their heads bowed.
          do: A twig, cut with a wooden saw, can be thrown once for <damage 6d6>. Only one can be reached, and any storm strikes at its bearer, 1 time in 6.
        - name: the Seedling Rows
          text: Young lightning, in knee-high sprigs of glass, stands in lines as straight as a rule, each in a saucer of fused ground. A spark climbs each one, slips back, and climbs again.
          do: One can be potted, with <check dex> or <damage 1d6>. It lights twenty feet for a month, and crackles when iron comes near.
        - name: the Windfall Globes
          text: Balls of blue fire have dropped from a glass lightning tree, and roll about in a hollow, humming. They nose at buckles. At night they rise to the height of a man, and drift in slow procession.
          do: Swallowing a small one doubles a person's speed for an hour. They must then <save con> or take <damage 2d6>.
        - name: the Picked Acre
          text: Storms have picked the lightning from these glass trees, and left the trunks hollow and dark. The wind plays on them. Owls have moved into some, and can be seen asleep inside.
        - name: the Grafted Rider
          text: Lightning took root as a glass tree just where a lancer was passing. He sits dead inside the trunk on his rearing horse, forked all through with light, and his lance has come into leaf.
        - name: the Root Gallery
          text: The wind has dug out the ground beneath a dozen glass lightning trees, and left them standing on their roots. One can walk under them, in a violet glimmer, with every hair on end.
      situations:
        - name: The labelled tree
          cast: {doomed: resident, pruner: person}
          seen: A glass tree, with lightning ripening in it, has been wrapped in black felt from root to tip. A pruner on a ladder is sewing up a gap.
          twists:
            - truth: Each bolt grows with its target's likeness at the heart, and this one shows <doomed> of <doomed.home>. <pruner>, who loved <doomed.him> once, has hidden it from the storms for four years, and the felt will scorch through <due>. A good dummy in the victim's clothes would draw the bolt instead.
              says: <doomed> has a charmed life. Stood on a roof all through the last storm, and laughed.
              fact: True so far. The bolt is <here.way>, under felt.
              deadline: {days: 14, now: 'Shreds of burnt felt hang round a stump of glass. <pruner> goes from tree to tree with a hammer, looking into each for a face.', news: '<doomed> has been killed by lightning, indoors.', effects: {kill: <doomed>}}
              outcomes:
                - {when: The bolt is spent on a likeness, now: A dummy of fused glass stands in a burnt coat. No storm will look for <doomed> again. <pruner> will search the orchard for any face that the party names.}
                - {when: The victim is brought to see it, now: '<doomed> and <pruner> share a hut beside the wrapped tree, and sew new felt together. They give shelter, and pay well for wool.'}
        - name: The stolen cutting
          cast: {thief: person, town: settlement}
          seen: A cart with wooden wheels lies on its side. A glass sapling, swaddled in wet hides, has rolled out and is rooting where it fell.
          twists:
            - truth: It is a lightning tree. <thief> was taking it to <town>, since storms follow such trees and bring rain. It would work, at the price of a house or two struck each year. <thief.first> is under the cart with a broken hip. Four people could lift the tree and carry it there, lying flat whenever the sky darkens.
              says: Someone went <here.way> to steal a thunderbolt, and means to murder <town.ruler> with it.
              fact: Wrong about the purpose. <thief> wants to bring rain.
              outcomes:
                - {when: The tree is carried to the town, now: 'A broken cart lies by a hole lined with glass. The sapling chimes above <town>, where <thief> limps about in the rain, thanked by some and stoned by others.', news: 'It rains at <town> now, and the lightning has had one house.'}
                - {when: The thief is freed and the tree left, now: 'A glass tree grows sideways through a cart, and draws every bolt for a mile, so that it is safe to stand here. <thief> is looking for a smaller cutting.'}
      encounters:
        - id: going-along-rows
          who: jinn
          doing: Going along the rows with a pruning hook, and flicking each glass trunk to hear if its lightning is ripe
          clues: ["Glass clippings, raked into a heap", "One clear note after another, coming nearer"]
        - id: basking-against-trunk
          who: giant scorpion
          doing: Basking against a trunk, with sparks dripping from its sting
          clues: ["A jackal, dead of one small, branching burn", "A buzz, and a smell like struck flint"]
        - id: crossing-stoop-camels
          who: nomad
          number: 1d6
          doing: Crossing at a stoop, with their camels led far behind, and begging the party to lower their spears before the lightning comes
          clues: ["A heap of iron goods, left with an owner's mark", "The tracks of many knees"]
      products:
        - name: thunder glass
          text: No house in <town> has an upper floor. Splinters from <region> are sold there in corked gourds, at <price 25>. Broken, one gives a flash and a crack, and all who face it must <save dex> or be blind for a round.

  - name: the Waiting Garden
    tone: wondrous
    where: [desert, scrub, badlands]
    climates: [arid]
    text: This was the loveliest garden in the world, and it is all still here, as dust. Wherever water falls it springs up again, with its roses, paths and nightingales, for as long as the ground stays damp.
    custom: A day's water, poured out, raises ten paces of garden for an hour. Its shade and fruit are real, and feed six, but whatever is carried off turns to dust. Anyone inside as it dries must <save con> or go with it, until that spot is watered again.
    pieces:
      landmarks:
        - name: the Gardener's Sluice
          centrepiece: true
          text: A wheel of green bronze, twenty feet high, stands at the head of the channels of a garden that has turned to dust. One drop gathers on its spindle every minute. Where it lands, a single lily rises, opens and falls to dust.
          do: Turning it takes <term force>. The whole region flowers for a day and gives up everyone who has dried to dust in it, but the nearest settlement's wells are dry for a month.
        - name: the Physic Beds
          text: Squares of bare dust are edged with blue tile, each with a picture of a part of the body. Water brings back the herbs that grew here.
          do: Two days' water raises a herb that cures any one ailment, if eaten on the spot. Each bed bears once a year.
        - name: the Dust Pavilion
          text: Four marble steps lead up to nothing. A drop of water on the top one brings back an inch of carpet, and hears one note of a lute.
          do: Five days' water raises the pavilion and its lady, who answers three questions about the ancient world. She thinks that her garden still stands; told otherwise, she dries at once.
        - name: the Dawn Avenue
          text: Dew collects along this low ground. For a few minutes at sunrise it revives a lost garden's cypresses, a mile of them, as faint as breath.
        - name: the Carrier's Rose
          text: A water carrier died here, and her great jar has been weeping through a crack ever since. The damp keeps alive one rose bush of the garden that this dust once was. Passers-by top up the jar.
        - name: the Green Battlefield
          text: Any wetting makes this dust a garden again, and two caravans once bled here. The vines that rose were black, and have never quite gone. They stand in the shapes of the stains, and lean towards the wounded.
          do: The vines seize anyone bleeding who comes within ten feet, for <damage 1d4> a round until cut.
      situations:
        - name: An hour a week
          cast: {carrier: person, lost: person, town: settlement}
          seen: A path worn by one donkey ends at a small ring of stones. Inside the ring are two cups and a half-finished game.
          twists:
            - truth: Watered, this dust is a garden for an hour. <lost> dried to dust with it twenty years ago, an ankle caught in a root. <carrier> brings an hour's water from <town> weekly, and grows old while <lost.first> does not. Freeing the ankle takes a saw and three days' drinking water.
              says: <carrier> takes good water <here.way> every week and pours it on a grave.
              fact: Half true. The one it is poured for is alive.
              outcomes:
                - {when: The root is sawn through, now: 'Two cups lie in the dust beside a sawn root. <lost> and <carrier> are taken for child and parent in <town>, and know where every fruit in the garden grows.'}
                - {when: The carrier chooses to stay inside, now: 'A donkey waits by a ring of stones. Water poured there raises <carrier> and <lost>, hand in hand over their game, glad of an hour''s news.'}
        - name: The fenced bed
          cast: {digger: person, town: settlement}
          seen: A wall with no gate encloses one patch of dust, under a stone roof built to keep off rain. Barrels have been stacked against it.
          twists:
            - truth: Water revives the garden that this dust once was. <digger> has hauled barrels from <town> to raise the tree of life, whose one fruit takes off ten years. Its serpent rises too, sixty feet long, and once awake will dig to water and never dry again.
              secret: A frieze under the roof shows the serpent asleep for the first ten minutes.
              says: The tree of life is <here.way>, and only wants watering.
              fact: True as far as it goes. Its keeper comes up too.
              outcomes:
                - {when: The fruit is picked and the bed left to dry, now: 'Empty barrels lie round a walled patch of dust, with a great coil printed in it. <digger> is ten years younger, and already saving for more water.'}
                - {when: The serpent wakes, now: 'One green tree stands in a burst wall, watered by a serpent that has bored down to a spring. The garden spreads a yard a day. The fruit hangs unpicked.', news: 'There is green in the desert, and something guards it.', effects: {kill: <digger>}}
                - {when: The water is sent elsewhere, now: 'The walled bed is dry, and its roof mended. <digger> grows old beside it as its keeper, and sells the barrels to travellers one at a time.'}
      encounters:
        - id: springing-glossy-gold
          who: lion
          doing: Springing up, glossy and gold-collared, from wetted dust, and seeking more wet before it crumbles
          clues: ["Pawprints that end in a heap of tawny dust", "A leaking skin, and a line of grass behind the party"]
        - id: weeping-purpose-spot
          who: pilgrim
          number: 1d6
          doing: Pouring out the last of their water, to make the dust a garden once before they die
          clues: ["Kneeling marks, round a damp place the size of a coin", "A cracked voice, and for a moment a nightingale"]
        - id: pruning-air-great
          who: skeleton
          doing: Pruning roses that are not there, and holding out an empty watering pot to all who pass
          clues: ["Dust raked into neat borders", "The snip of shears"]
      products:
        - name: garden dust
          text: Brides in <town> walk on dust from <region>, with a child sprinkling water ahead. A bag costs <price 15>. Wetted, it raises a rose thicket ten feet each way, which blocks a passage for an hour.

  - name: the Thousand Thresholds
    tone: wondrous
    where: [desert, scrub, badlands, salt-flat]
    climates: [arid]
    text: Doorways stand all over this waste, with no walls and no sign that there ever were any. Each opens from another, miles off, and shows a different piece of horizon. The gazelles use them without breaking step.
    custom: Every lintel bears a carved animal, and leads to the door of the animal that eats it, 1d3 hexes off. Going through from behind leads to its prey. Whoever takes a door with a blank lintel must <save wis> or arrive 1d6 days late.
    pieces:
      landmarks:
        - name: the Door That Nothing Eats
          centrepiece: true
          text: Of all the lone doorways in this waste, only this is shut. It is the door of the dead, two hundred feet high, with a worm on its lintel. Sand has been swept from the sill, from the other side.
          do: Knock, and name someone dead. They come and speak through it for ten minutes. Whoever knocks a second time in their life is let in, and dies.
        - name: the Grass Door
          text: A doorway a foot high stands alone, with one blade of grass on its lintel. A green smell comes from behind it, and a thin, steady trickle of mice.
          do: An arm put through from behind reaches wet meadow, somewhere else. It yields water or fodder for six, once a day.
        - name: the Facing Pair
          text: Two lone doorways that open into each other have been dragged face to face. A stone thrown in long ago is still going, as a red-hot line between them.
          do: Anything held in the line is cut through, even enchanted iron. Turning a door, with <check str>, looses the stone once, for <damage 8d6>, the way it then points.
        - name: the Fallen Lintel Well
          text: A doorway that opens on a distant place has toppled on its back, and become a pit full of sideways daylight. Birds fly up out of it, falter, and right themselves.
          do: Whoever jumps in tumbles out of an upright door 1d3 hexes away, unhurt.
        - name: the Sandfall Arch
          text: A lone doorway opens from another, miles off, which a dune has buried. Sand pours from the empty frame in a smooth curtain, and has built a second dune, ripple for ripple the same.
        - name: the House of Nine Horizons
          text: A family has hung a tent on each of nine doorways, miles apart, which open into one another. Here is the kitchen. In the other rooms it is raining, or evening.
          do: For a day's water they let guests walk through the house, and out at any hex of the region.
      situations:
        - name: The recut lintel
          cast: {carver: person, town: settlement}
          seen: Fresh chips lie under a doorway. Its hare has been altered, skilfully, into a hen, and through it can be seen the inside of a yard.
          twists:
            - truth: Doorways here lead where their carved animal is eaten, and <carver>'s hen comes out behind <town.inn> in <town>. It has saved a dozen people from thirst. It also draws hunting beasts, a size larger each week, and one too big to stop comes <due>. A porcupine would draw none.
              says: First foxes in <town>, then jackals, and the gates shut all night. Someone's letting them in.
              fact: True, though not on purpose. The way in is <here.way>.
              deadline: {days: 7, now: 'The doorway has been shouldered wider from this side. A chisel lies in a footprint a yard across, and the yard beyond is full of broken beams.', news: 'Something huge came out behind <town.inn>, and ate the stable.', effects: {kill: <carver>}}
              outcomes:
                - {when: The hare is restored, now: 'The lintel bears a hare again, and shows only sand. <carver> keeps water jars beside it for those who come hoping, and will cut one door for the party.'}
                - {when: It is recut as a beast that nothing hunts, now: 'The lintel bears a porcupine, and still opens behind <town.inn> in <town>. <carver> keeps the way, and lets the party through free.', news: The door behind <town.inn> is safe to use.}
        - name: The door with a man on it
          cast: {guard: person, kin: resident}
          seen: This lintel bears a walking man. The opening has been stopped with thorns and stones, and an old sentry sits facing it.
          twists:
            - truth: Each doorway here leads to whatever eats its carved animal, and what eats men is time. <guard>'s brother, a friend of <kin> of <kin.home>, went through last year. Lately the stones have been moved from the far side. It is the brother, now ninety, and too weak to finish.
              says: There's a door <here.way> that leads to the lair of a man-eater, and it's digging its way out.
              fact: Half true. What eats men is time, and the digger is a victim.
              outcomes:
                - {when: The stones are cleared, now: 'Two beds stand by an open door. <guard> spoons broth into a brother of ninety, who can tell the day of anyone''s death by looking.'}
                - {when: The door is sealed for good, now: 'The doorway is mortared to the lintel. <guard> sits with an ear against it, though the scraping has stopped, and begs that <kin> should never be told.'}
      encounters:
        - id: lying-before-own
          who: lion
          number: 1d2
          doing: Lying on either side of a lone doorway, through which gazelles arrive from miles away
          clues: ["A fan of gazelle bones, spreading from one sill", "A tawny tail, hanging out of an empty frame"]
        - id: leading-string-camels
          who: nomad
          number: 1d6
          doing: Leading a string of camels out of a lone doorway, with its far end still two days away
          clues: ["A taut rope that runs into a doorway and stops", "Harness jingling from three horizons at once"]
        - id: searching-lintels-own
          who: sphinx
          doing: Searching the lintels for her own likeness, and asking all comers what would eat her
          clues: ["Dust wiped from a carving by a very large paw", "A grave voice, going through the animals in order"]
      products:
        - name: threshold rings
          text: Masons in <town> cut pairs of stone rings from the broken doors of <region>, at <price 60>. Whatever is poked through one, be it a whisper, a note or a finger, comes out of the other, up to a mile off.

  - name: the Standing Rains
    tone: wondrous
    where: [jungle, savanna]
    climates: [tropical]
    text: The rain here does not move about. It stands in pillars, each a stone's throw wide, which have fallen on the same spots since the world was young. Fish swim up them, and between them the sun always shines.
    custom: A pillar can be swum, with <check str> for each hundred feet, and a swimmer who tires sinks gently. Air can be sipped between the drops. Whoever passes within ten feet of a dark pillar is struck at by what lives in it, 2 times in 6. Clear ones are empty.
    pieces:
      landmarks:
        - name: the Rain of Rains
          centrepiece: true
          text: A pillar of rain that never moves stands a mile across, and wears seven rainbows one above another. Whales can be seen in it, very high up. At the top, on clear days, there is the underside of a sea.
          do: A day's swimming, with <check str> three times, reaches the sea above the sky. Its pearls are hailstones that never melt; each diver finds just one, worth <coins 150>.
        - name: the Warm Shower
          text: A slender pillar of rain, which never moves, is as warm as blood and smells of cloves. Monkeys, deer and a leopard wait their turn around it, at a trodden distance from one another.
          do: An hour beneath it washes off any curse, brand or disguise. It takes tattoos and prepared spells too.
        - name: the Weir in the Air
          text: A bamboo tower stands beside a standing pillar of rain, with nets thrust into it at every storey. Fishers sit on the poles, perfectly dry, hauling catfish sideways out of the sky.
          do: They lend bladders that carry a swimmer up any such rain, to anyone who will first cut their nets free of a drowned tree, nine storeys up.
        - name: the Drilled Shaft
          text: A hard, narrow pillar of rain, falling on one spot for ages, has worn its way down through the rock, and falls into a hole that fits it exactly. There is no sound of its landing.
        - name: the Stopped Rain
          text: A ring of giant ferns is dying round a floor of polished stone. A pillar of rain stood here since the world was young, and now only a few drops fall. People have come a long way to hold out their hands.
        - name: the Lily Column
          text: Water lilies have climbed a standing pillar of rain, leaf above leaf, until it is a green tower hung with white flowers. Long-toed birds walk straight up the outside.
      situations:
        - name: The walking rain
          cast: {child: person, town: settlement}
          seen: A pillar of rain no wider than a cartwheel is moving across the country. At its foot walks a drenched child, under a leaf.
          twists:
            - truth: <child> sang to it, and it has followed ever since. <town> turned them both out when the walls began to melt. The child has a cough, and has not been dry for a year. The rain would follow a better singer, or settle for good in a dry well, if led to one.
              says: There's a child <here.way> who drowned and won't lie down. You can tell by the wet.
              fact: False. <child> is alive, and followed by a rain.
              outcomes:
                - {when: The rain is led to a resting place, now: 'A ring of flowers marks where a rain once paused. <child> is dry and home in <town>, and can still call a shower with one verse.', news: The child whom the rain followed has come home dry.}
                - {when: A better singer takes it, now: '<child> sits in the sun with cracked lips, missing it. The little rain follows its new singer, who will never thirst, nor light a fire.'}
        - name: The anchor
          cast: {sailor: person, town: settlement}
          seen: A chain hangs down the middle of a pillar of rain, with an anchor of blue glass caught under a root. A sailor floats beside it, limp.
          twists:
            - truth: <sailor> swam down from a ship on the sea above the sky to free the anchor, and is drowning in the thick air. Hauled a hundred feet up, <sailor.first> revives. If the anchor is cleared, with <check str>, the ship will carry the party to any other rain. If not, the crew will drag it <due>, through the roofs of <town>.
              says: An angel's been hanged in chains <here.way>. It's a judgement on somebody.
              fact: False. It is a sailor from above, and can be saved.
              deadline: {days: 3, now: 'A furrow full of blue splinters runs from this pillar towards <town>. A drowned sailor turns slowly in the rain, with a whistle that calls ships.', news: 'A glass anchor came out of the sky, and ploughed through the roofs of <town>.', effects: {kill: <sailor>}}
              outcomes:
                - {when: The anchor is cleared, now: 'A knotted line hangs down the middle of the pillar. Three tugs bring <sailor> down with a boat, to carry the party to any other rain.'}
                - {when: The chain is cut, now: 'An anchor of blue glass lies under a root, and its ship has drifted off. <sailor> lives high in the pillar, and dives to trade sky fish for bread.'}
      encounters:
        - id: hanging-head-down
          who: crocodile
          doing: Hanging head down in a pillar of rain, twenty feet up, over a game trail
          clues: ["Antelope tracks that end beside a wet circle", "A sandal, sinking slowly out of the sky"]
        - id: leaping-pillar-pillar
          who: lizardfolk
          number: 1d4
          doing: Leaping between pillars of rain, high overhead, with spears, after a shoal
          clues: ["Fish scales, falling in sunshine", "A splash, from directly above"]
        - id: winding-thin-rain
          who: monsoon serpent
          doing: Winding up a thin rain and squeezing, to straighten it
          clues: ["A pillar with a spiral dent in it", "A rainbow that has scales"]
      products:
        - name: rod of rain
          text: Courtyards in <town> each have a thread of rain, grown from a cutting taken in <region>. A sealed bamboo costs <price 25>. Opened, it stands thirty feet high for a turn, and can be drunk or swum.

  - name: the Dyeing Grounds
    tone: wondrous
    where: [jungle, savanna]
    climates: [tropical]
    text: Animals are born plain, and come here for their markings. White parrots fly in at one side and scarlet ones out at the other. Spots and stripes grow wild, lying about on the ground like light through leaves, and settle on whatever holds still.
    custom: Whoever sleeps uncovered wakes marked for a month, and beasts believe it. Roll 1d4. Spots make grazers flee; stripes draw hunters; wasp bands keep everything off, mounts too; leaf dapple hides the wearer 4 times in 6. A chosen pattern can be stalked, with <check dex>.
    pieces:
      landmarks:
        - name: the Peacock Spring
          centrepiece: true
          text: Every colour wells up from one basin, unmixed, and winds away in threads. Animals are born white, and wait in line here for their markings, from moths to a young giraffe. Each comes out, looks at itself, and knows what it is.
          do: Whoever wades in unclothed comes out with the markings of their true nature, for life, and can speak with the one kind of beast that matches.
        - name: the Stripe Canes
          text: Black bars stand upright in the air, with no canes to cast them. Plain cubs walk through them to get their stripes, and come out tigers. The grass beyond is flattened where they lie down to dry.
          do: A bar can be peeled off and rolled up. Laid across a path, it looks to any beast like a chasm, until rain falls on it.
        - name: the Tree of Eyes
          text: Thousands of painted eyes hang from one tree, gold and blue, waiting for butterflies. They all turn to follow a passer-by. The fallen ones gaze up out of the litter.
          do: One pressed to the nape stays for a month, and its wearer cannot be surprised from behind. It stays open at night, and sleep takes twice as long.
        - name: the Unclaimed Coats
          text: Animals come to this country for their markings. Patterns that none has claimed lie draped over the rocks, in silver spirals and rings of violet flame. Some are the shape of beasts that have died out.
        - name: the Latecomers' Mud
          text: The colours from which animals get their markings run together at last in one grey wallow. Elephants and rhinoceroses lie in it with their eyes closed, and when it rains every hue shows for a moment on their backs.
        - name: the Hummingbirds' Drip
          text: A green so bright that it hums falls from a bough, one drop an hour. Hundreds of tiny white birds hang in a spiral beneath it, and each drop colours one throat.
      situations:
        - name: The white tigress
          cast: {hunter: person, town: settlement}
          seen: A full-grown cat, as white as milk and very thin, lies in a bamboo cage. Stripes are crawling round the bars, and being swept back with a broom.
          twists:
            - truth: <hunter> caught this tigress before she got her stripes, and keeps her blank to sell in <town> for <coins 300>. Unmarked, she does not know what she is, and eats fruit and licks hands. It is starving her. One stripe would tell her. She would remember who had opened the cage, and also who had held the broom.
              says: There's a holy white beast <here.way> that harms no living thing.
              fact: True for now. She has not been given her stripes.
              outcomes:
                - {when: She is given her stripes, now: 'A bamboo cage lies in splinters, beside a broom. A tigress with one black stripe lies up near it, and leaves fresh kills by the party''s camps.', news: A tigress has killed the hunter who caged her., effects: {kill: <hunter>}}
                - {when: She is taken away unmarked, now: 'Stripes still crawl about an empty cage, searching. They will settle on anything white. <hunter> has a new pit dug, and is waiting for a cub.'}
        - name: The borrowed spots
          cast: {runaway: person, kin: resident}
          seen: A leopard sits by a small cooking fire, warming paws that still wear rings. Its spots lie several layers deep.
          twists:
            - truth: <runaway> slept out here month after month, to hide from a feud, and the wild spots that settle on sleepers have made a leopard of <runaway.him>. The feud is over, and a cousin, <kin> of <kin.home>, is waiting. Mud from the elephants' wallow nearby would scrub them off, but no leopard can go near unescorted.
              says: A leopard ate one of <kin>'s family <here.way>, and has been seen prowling round the house.
              fact: Half true. The leopard is <runaway>.
              outcomes:
                - {when: The spots are scrubbed off, now: 'A heap of spots twitches by a cold fire, and will cover anyone who lies in it. <runaway> is home with <kin>, and can still see in the dark.'}
                - {when: The leopard is left to finish, now: 'A leopard with rings grown into its paws keeps this ground. It brings hares to <kin>, who visits, and it warns off other cats from anyone who says its name.'}
      encounters:
        - id: wearing-zebras-stripes
          who: lion
          number: 1d2
          doing: Hunting in stolen leaf dapple, and visible only as a movement of the light
          clues: ["A bare patch of ground, where the shade has been rolled in", "A patch of sun and shadow, breathing"]
        - id: trying-pattern-belt
          who: viper
          doing: Sliding, milk-white, towards a zigzag that has settled on the party's baggage
          clues: ["A zigzag, lying empty on a stone", "A thin white shape, pouring through the grass"]
        - id: pegging-goatskins-catch
          who: poacher
          number: 1d3
          doing: Pegging out goatskins to catch leopard spots, and driving off the cubs that came for them
          clues: ["A plain yellow cub, crying", "Mallets, and a stink of old hides"]
      products:
        - name: live dapple
          text: The goats of <town> are spotted like leopards, and nothing hunts them. A jar of wild markings from <region> costs <price 20>, and gives one wearer <term advantage> on hiding among leaves for a week.

  - name: the Shedding
    tone: wondrous
    where: [jungle, mangrove]
    climates: [tropical]
    text: Everything here sheds its skin. Trees, stones and pools split down the back and step out new, and leave their old selves standing, clear as horn. The serpent that taught them how is still somewhere in the middle.
    custom: On the third night here a traveller sheds, losing all scars, diseases and 1d6 <term hp> of harm. For a day afterwards they are soft, and take double damage. The skin must be burned, or 1 time in 6 it gets up and goes home. Oiling the body prevents shedding.
    pieces:
      landmarks:
        - name: the Serpent's Cloister
          centrepiece: true
          text: A serpent's cast skin winds through the trees for three miles, sixty feet high, with every scale a window. Inside it lies an older, smaller one, and another inside that. The light within is the colour of honey.
          do: Crawling inward through all nine skins takes a day, and ten years off one's age. The last is a finger wide; whoever breaks it is hunted by every snake.
        - name: the Temple's Husks
          text: A temple has shed its skin four times, and the clear husks stand in a row. The living temple is wet stone, and has budded a new tower. Its god has a slightly different face in each.
          do: The husks' walls can be seen through, and show a hidden vault. The same place in the living temple holds <coins 180>, and closes like a muscle, for <damage 2d6>.
        - name: the Pool's Old Faces
          text: A pool sheds its surface monthly. The cast sheets lie stacked on the bank, thin and dry, each with its last reflection still in it. The lowest show stars in other places.
          do: Leafing back shows everyone who has drunk here, a month to a sheet. One laid over a pit looks exactly like a pool.
        - name: the Glass Grove
          text: A whole stand of trees has stepped out of itself and moved on. Their skins remain, perfect to the leaf, and chime when it rains. Real monkeys sit among the husks of monkeys.
        - name: the Stuck Boulder
          text: A great rock has stuck halfway through shedding its skin. The new half is rose-pink, and dents under a thumb. People have been pouring oil into the crack for years.
        - name: the Cast Night
          text: The sky has shed its skin, and a tatter lies over the treetops, an acre of dry, dark film with pinholes in it. Underneath, moths fly at noon, steering by the stars of last year.
      situations:
        - name: The one who came second
          cast: {first: person, kin: resident}
          seen: A traveller with skin as new as a baby's sits in a shelter, mending a hat and not going anywhere.
          twists:
            - truth: Travellers shed their skins here. <first> did not burn the old one, which walked home to <kin> in <kin.home>. It is quiet, gentle and eats nothing, and <first.first> has seen through the window that the household is happier. It is now cracking, and <first.first> wants a fresh one smuggled in.
              secret: <kin.first> has known from the first night, and oils it every evening, and wants the real one back.
              says: Someone in <kin>'s house came back from <here.way> a changed soul. You can nearly see the light through them.
              fact: Half true. It is a cast skin.
              outcomes:
                - {when: The owner is brought home, now: 'A hat hangs in an empty shelter. <first> is back with <kin>, learning gentleness from a cracked skin that sits by the hearth. The party has a bed there.'}
                - {when: A fresh skin is smuggled in, now: '<first> lives on in the shelter, shedding once a season, and needs a carrier each time. <kin> has sent back a pot of oil, with no message.'}
        - name: The hundredth shedding
          cast: {hermit: person, town: settlement}
          seen: A line of seated human husks leads into the shade. The first is scarred and scowling. Each is smoother than the last, and less like anyone.
          twists:
            - truth: <hermit> burned a street in <town>, and has stayed here shedding skin after skin until nothing of that person is left. What sits at the end is shining, kind and has no memory of it. The first husk has all the guilt, and whispers. It wants to be carried to the town, to confess and show where the loot lies.
              says: The one who burned <town> is hiding <here.way>, and there's still a rope waiting.
              fact: Out of date. Only a skin remembers doing it.
              outcomes:
                - {when: The first husk is taken to confess, now: 'The line of husks is one short. The shining hermit tends the burns of pilgrims from <town>, and wonders why some of them weep and others spit.', news: A dry skin has confessed to the burning of a street in <town>.}
                - {when: The first husk is burnt, now: 'Ash heads the line of husks, and the second has begun to whisper. It remembers half of where the loot lies. <hermit> smiles, and heals by touch.'}
      encounters:
        - id: lying-among-score
          who: giant centipede
          number: 1d4
          doing: Lying among a score of their own empty skins, all equally still
          clues: ["A long husk, split down the back and still damp", "One dry rustle goes on after the wind drops"]
        - id: hiding-pink-soft
          who: crocodile
          doing: Lying in wait a few yards from its own cast armour, which draws every eye
          clues: ["A log rubbed smooth, with scales stuck to it", "A pair of jaws with daylight showing through"]
        - id: waiting-third-night
          who: pilgrim
          number: 1d6
          doing: Waiting in lepers' veils to shed their skins, and begging for a guard while the new ones harden
          clues: ["A heap of crutches and clappers", "A pyre laid ready, and eager singing"]
      products:
        - name: slough balm
          text: Nobody in <town> has a scar or a wrinkle. A pot of balm from <region> costs <price 35>, and in an hour lets the user slip a whole skin, and with it any shackle, brand or clinging curse.
