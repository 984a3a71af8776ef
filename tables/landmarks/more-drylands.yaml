landmarks:
  - name: the Honeycomb Floor
    tone: wry
    where: [salt-flat]
    never: [islet]
    text: Ankle-high ridges divide the salt into six-sided cells, out to the horizon. Caravan children play a board game on it, with themselves as the pieces.
  - name: the Glazed Flock
    tone: grim
    where: [salt-flat]
    text: Hundreds of ducks came down on what looked like water. They sit there yet, crusted white. The latest to land are still alive.
    do: The pool is a soda brine that sets on feathers and skin. Whoever wades in takes <damage 1d4> unless rinsed within the hour. There are 1d6 live ducks within reach of a pole.
  - name: the Racing Mile
    tone: wry
    where: [salt-flat]
    never: [islet]
    text: Two black lines run dead straight across the crust. At the far end lies a wheeled boat, with its sail in rags and its mast through its bows.
    do: A day's repairs and a new sail make her go. She crosses the flat in an hour, and there is still no way to stop.
  - name: the Soda Chimneys
    tone: plain
    where: [salt-flat]
    text: Knobbly white towers, grown under a vanished lake, stand thirty feet tall. Scrapings from them will raise bread or take the skin off a hand.
  - name: the Licked Altar
    tone: wry
    where: [salt-flat]
    never: [islet]
    text: Pilgrims take one lick each from a block of rose-coloured salt. It was a cube, and is now a sort of saddle.
  - name: the Noon Whips
    tone: plain
    where: [salt-flat]
    text: As the day heats, the crust cracks and heaves with reports like whips. Slabs stand propped against each other in rows of little tents.
  - name: the Lighthouse Aground
    tone: wondrous
    where: [salt-flat]
    never: [coast, shore]
    text: Mooring rings hang twenty feet up a tower on a black rock. The stair to the landing stage ends in the air.
    do: With a cask of oil the lamp can be lit, and the old sea comes back until dawn, as a shimmer twenty feet overhead. Fish swim in it, and fall real and fresh if shot.
  - name: the Red Squares
    tone: plain
    where: [salt-flat]
    text: Abandoned brine ponds lie in a grid, each a different shade from peach to blood. Narrow dykes run between them.
    do: The dykes are the only firm footing, and force any pursuers into single file. The reddest brine stings the eyes blind for a turn.
  - name: the Wheel of Tracks
    tone: grim
    where: [salt-flat]
    never: [islet]
    text: A lost traveller's footprints, set hard, make a circle a mile across. They go round four times, the last on hands and knees, and end at a heap of rags.
    do: The rags hold bones, an empty skin and <coins 15>. Anyone who crosses the flat in haze without a mark to steer by must make <check wis>, or circle likewise for half a day.
  - name: the Fly Shore
    tone: plain
    where: [salt-flat]
    text: Harmless black flies rim a bitter pool, a yard wide. They part round a walker's feet with a hiss, and close again behind.
  - name: the Dissolving Fort
    tone: wry
    where: [salt-flat]
    text: Built of salt blocks, it stood three sieges and then a shower. The battlements have run like wax, and the gate has healed over.
  - name: the Hollow Crust
    tone: plain
    where: [salt-flat]
    cast: {thing: valuable}
    text: Grey patches on the white boom underfoot, and black brine lies a hand's breadth below. One wagon pole sticks up from the largest. The pure white will bear any load.
    do: The wagon lies six feet down. A roped diver must <save con> or be blinded for a day, and comes up with <thing>.
  - name: the Flood Ladder
    tone: grim
    where: [badlands]
    text: Iron rungs climb the wall of a dry gully to a ledge, thirty feet up. Beneath them is cut IF THE GROUND HUMS, LEAVE THE ANIMALS. Driftwood lies on the ledge.
    do: A hum gives two rounds' warning of a flash flood, which comes on 1 in 6 each day, for <damage 3d6>. The driftwood shows that the ledge is not high enough; <thief climb> gains the rim.
  - name: the Burning Seam
    tone: grim
    where: [badlands]
    text: Coal burns in a cliff, in a red line half a mile long. It lights the gully all night and will cook a meal, but its fumes pool on the floor and kill whoever lies down there.
    do: Three smothered prospectors lie on the gully floor in their blankets. Fetching their packs, with <coins 40> in gold dust, takes a held breath and <check con>; failure is <damage 1d6>.
  - name: the Held Butte
    tone: grim
    where: [badlands]
    never: [islet]
    text: One path, a foot wide, climbs a sheer butte to a breastwork and a rain tank. Nine people held it against an army, until the tank cracked and they died of thirst. Their throwing stones are hardly touched.
    do: Clay and a day's work would mend the tank. Then two could hold the place against any number that cannot fly.
  - name: the Corkscrews
    tone: plain
    where: [badlands]
    text: Stone spirals nine feet tall stand exposed in a bank. At the bottom of each is curled the skeleton of the small beaver that dug it.
  - name: the Clinker Ridge
    tone: plain
    where: [badlands]
    never: [islet]
    text: Some old fire underground has baked a whole hill to brick. It tinkles in the wind, and builders cart it away for walls.
    do: The shards clatter underfoot, so nothing crosses unheard. Cracks on the crest are still hot enough to cook over.
  - name: the Dry Tide
    tone: wondrous
    where: [badlands]
    never: [coast]
    text: Twice a day, surf can be heard in a gully walled with stone oysters. Dust lifts from the floor and sways, and for those few minutes a fall from the rim is as slow as sinking.
    do: Step off the rim while the surf sounds, and reach a ledge that no rope can. One stone oyster there holds a pearl worth <coins 80>.
  - name: the Swallowed Road
    tone: wry
    where: [badlands]
    never: [islet]
    text: Paving runs to the edge of a ravine and resumes on the other side. It does this seven times in a mile.
  - name: the Piped Hill
    tone: plain
    where: [badlands]
    text: Rain has bored a clay hill full of tunnels, just wide enough to crawl. A shout into any one comes out of six others.
    do: A small person can crawl through in a turn, and come out behind any watcher. One voice in here sounds like seven.
  - name: the Agate Stumps
    tone: wondrous
    where: [badlands]
    text: Tree stumps of banded red stone stand rooted in bare shale. At sunset the light comes through them, and every year's ring can be counted.
  - name: the Five Gullies
    tone: grim
    where: [badlands]
    text: Five gullies, exactly alike, meet at a cairn. Four end in cliffs after a mile. A skull marks the mouth of each dead end, and a white stone the way through.
    do: Robbers have swapped the stone with one of the skulls, and wait at the end of that gully. A clean patch on the ground shows where the stone used to lie.
  - name: the Shrinking Claim
    tone: wry
    where: [badlands]
    never: [islet]
    text: Four boundary posts stand on four separate pinnacles. The farm that lay between them has washed away, though it is still assessed for tax.
  - name: the Turtle Pavement
    tone: wondrous
    where: [badlands]
    text: Hundreds of stone turtles cobble the bed of a wash, all heading for the same dry hollow, and after rain they are a little nearer.
  - name: the Thirsty Stone
    tone: grim
    where: [desert]
    text: Damp sand surrounds a porous black pillar, with small dry corpses all about. It draws water from whatever is near, and a full skin carried within ten paces is empty in a minute.
    do: "A chip of it, carried in a sealed pot, works once: it dries a flooded room overnight, or deals <damage 2d6> to an ooze. Chipping costs <damage 1d4>."
  - name: the Varnished Plain
    tone: plain
    where: [desert]
    text: Black pebbles lie as close as tiles, pale side down. Names spelt out by turning them over have lasted a thousand years.
  - name: the Rust Caravan
    tone: wry
    where: [desert]
    never: [islet]
    text: Thirty anvils lie in a line, ten paces apart, where a merchant's camels were relieved of them one after another.
  - name: the Stone Hulls
    tone: plain
    where: [desert]
    never: [islet]
    text: Wind has carved long ridges into upturned hulls, all pointing one way. Caravans number them, and camp under the ninth.
  - name: the Night Pillars
    tone: plain
    where: [desert]
    text: Seven white pillars soak up the sun, and stay hot until dawn. Sleepers lie against them through the freezing nights, and so do scorpions, on the side out of the wind.
    do: A night against a pillar needs no fire. Whoever picks the sheltered side must <save con> or take <damage 1d6> from a sting.
  - name: the Whistling Jars
    tone: plain
    where: [desert]
    text: Pots are buried to the neck along a ridge, each cut to a different note. When the lowest sounds, a sandstorm is an hour off.
  - name: the Glass Grass
    tone: wondrous
    where: [desert]
    text: Blades of clear crystal grow knee high across a hollow, and sing at sunrise. They cut through boots and hooves, but a dragged shield clears a path.
    do: A blade wrapped in wool can be carried off. It sings at sunrise wherever it is, even far underground.
  - name: the Dug Hollow
    tone: grim
    where: [desert]
    never: [coast, shore, river]
    text: A hollow is pitted with hundreds of holes, each an arm deep, dug by hand by people dying of thirst. A dead palm stands in the middle.
    do: The palm is a lure, set upright by nomads who strip the dead. There has never been water here. Their camel tracks lead to a real well.
  - name: the Last Milestone
    tone: plain
    where: [desert]
    never: [islet, coast, shore, river]
    text: On the edge of the worst dunes, one face of a pillar is carved with a waterskin and a skull. The other is worn smooth by the hands of people who got back.
  - name: the Charred Orchard
    tone: grim
    where: [desert]
    text: Black, sun-charred trees stand on a white clay floor between orange dunes. They died six centuries ago, and it is too dry for them to rot.
  - name: the Grouse Seep
    tone: plain
    where: [desert]
    never: [islet]
    text: Sandgrouse crowd at dawn round a seep the size of a hat. They soak their breast feathers and fly off, dripping, to chicks twenty miles away.
  - name: the Plaster Sea
    tone: wondrous
    where: [desert]
    text: These dunes are pure white and cool to bare feet at noon. The mice, beetles and lizards have all gone white to match.
  - name: the Frosted Palace
    tone: plain
    where: [desert]
    text: One wall of a summer house stands alone, with its windows whole. Blown sand has ground every pane blind up to the height of a camel.
  - name: the Iron Guest
    tone: plain
    where: [desert]
    never: [islet]
    text: Pitted metal the size of an ox lies in a shallow bowl. Smiths have been sawing at one corner for generations, and have cut one inch.
    do: It is a fallen star. A week's sawing and three ruined saws free enough for one dagger, which never rusts and is worth <coins 50>.
  - name: the Ragged Tamarisk
    tone: plain
    where: [desert]
    text: An old tree has climbed on its own fallen needles to the top of a thirty-foot mound. Its twigs drip brine at dawn.
  - name: the Sugar Loaves
    tone: plain
    where: [mountains, hills]
    climates: [arid]
    never: [islet]
    text: Bare granite domes shed their skins in curved sheets, with a bang, on cold nights. Herders live under the fallen pieces.
  - name: the Rain Scratches
    tone: wondrous
    where: [mountains, hills]
    climates: [arid]
    text: Little gutters have been chiselled over an entire hillside, joining like the veins of a leaf. They all end at one stone cup.
    do: Pour a skin of water at the top, and the cup fills with twice as much. It works once for each person.
  - name: the Dragon Trees
    tone: plain
    where: [mountains, hills]
    climates: [arid]
    text: Trees like inside-out umbrellas line a ridge, combing water from the mist. Cut, they bleed dark red, and a day's tapping is worth <coins 10> to a fiddle maker.
  - name: the Hermits' Comb
    tone: wry
    where: [mountains, hills]
    climates: [arid]
    cast: {deep: dungeon}
    text: Two hundred cells are cut in a yellow cliff, each angled so that its tenant could see none of the others.
    do: One hermit is left, and believes that all the others are still there. He trades what he knows of <deep> for news of them.
  - name: the Broken Dam
    tone: wry
    where: [mountains, hills]
    climates: [arid]
    text: Dressed stone sixty feet high closes half of a dry gorge. An inscription on the standing half explains why it can never fall.
  - name: the Shadow Village
    tone: wry
    where: [mountains, hills]
    climates: [arid]
    text: Empty houses fill a cleft, on exactly the ground that is shaded at midsummer noon. One house, a poor man's, sticks out by a yard.
  - name: the Camel's Needle
    tone: plain
    where: [mountains, hills]
    climates: [arid]
    never: [islet]
    text: The pass narrows to a polished slot. Loads must be taken off to go through, and the rock is tufted with hair on both sides.
  - name: the Whistling Ledges
    tone: plain
    where: [mountains, hills]
    climates: [arid, tropical]
    text: Plump brown hyraxes keep watch from every ledge of a cliff, and shriek at anything that moves within half a mile. They grow used to campers in an hour, and then make good sentries.
    do: A camp below the cliff cannot be surprised by day. Kill one hyrax, and the rest shriek at the party until they leave.
  - name: the Ash Village
    tone: grim
    where: [mountains]
    climates: [tropical]
    cast: {thing: valuable}
    text: The roofs of a village stand out of a slope of grey ash. Hollows in it have the shapes of people, and moan when the wind is in the east.
    do: The hollows were left by the bodies of the villagers. Wet clay poured into one makes a likeness of the victim. One was clawing at a floor, under which <thing> is buried.
  - name: the Children's Peak
    tone: grim
    where: [mountains]
    climates: [tropical]
    never: [islet]
    cast: {town: settlement}
    text: Three small stone huts stand on a freezing summit, each with a toy outside. Children were walled up in them long ago, to end a drought.
    do: The children's ghosts still bring the rain to <town>, and beg to be taken down. Burying one frees it, and the rain fails there for a year. The townspeople will know why.
  - name: the Cloud Ladle
    tone: wondrous
    where: [mountains, hills, wooded-hills]
    climates: [tropical]
    text: Every afternoon a cloud fills one high hollow to the brim and slops over the lip. Tree ferns grow in a stripe where it runs down.
  - name: the Firefly Hill
    tone: wondrous
    where: [hills]
    climates: [tropical]
    text: At dusk every firefly on one grassy cone flashes at the same instant. For an hour the country round is lit and darkened, heartbeat by heartbeat, brightly enough to shoot by.
  - name: the Smoked Elders
    tone: grim
    where: [mountains, hills, wooded-hills]
    climates: [tropical]
    never: [islet]
    text: Dead chiefs, cured red over slow fires, sit in bamboo frames along a cliff. They face the way that enemies came, with their bows across their knees.
    do: Greet them by lowering all weapons, and pass. Otherwise 1d6 arrows follow the party, each for <damage 1d4>, though no hand is seen to move.
  - name: the Three Dye Lakes
    tone: wondrous
    where: [mountains]
    climates: [tropical]
    text: Three crater pools lie side by side, one green, one red and one black. Every few years they change places.
    do: The green heals <number 1d6> <term hp>, the red burns for as much, and the black brings dreams of the dead. Each works once for a bather.
  - name: the Sulphur Stair
    tone: grim
    where: [mountains, hills]
    climates: [tropical]
    never: [islet]
    text: Yellow steps lead down to a roaring vent. Carriers' yokes lie at the top, each worn to the shape of one particular shoulder. Many are a child's size.
    do: Debtors' families carry sulphur here, and the fumes kill them in ten years. Their overseer keeps the only tally of the debts in his hut at the top.
  - name: the Cutters' Lines
    tone: grim
    where: [salt-flat]
    cast: {town: settlement}
    text: Rows of salt-block huts stand round a pit, where convicts cut salt. No wall was needed to keep them, so far from water. The graves are marked with leg irons, and the dead have not decayed.
    do: One corpse has an escape route tattooed on her thigh, from seep to seep, ending at <town>. The seeps still run.
  - name: the False Shore
    tone: grim
    where: [salt-flat]
    cast: {thing: valuable}
    text: "A blue lake, with reeds and wading birds, lies always a mile ahead. A line of dropped things leads towards it: packs, then boots, then shirts."
    do: The lake is a mirage. Anyone short of water must <save int> or walk after it until restrained. The packs hold 1d6 days' food and <thing>.
  - name: the Salt Rose
    tone: wondrous
    where: [salt-flat]
    cast: {thing: valuable}
    text: One crystal has been growing in a brine pool since the sea left. It is as big as a temple now, and at dawn it throws colours on the clouds.
    do: Look through its clearest face to see the flat as it was, with a ship going down. The wreck is there still, a yard deep, with <thing>.
  - name: the Waiting Eggs
    tone: wondrous
    where: [salt-flat]
    text: The crust is pink with eggs as fine as dust. Wherever a drop is spilt, tiny winged shrimps hatch, rise glittering, and fly off towards the sea.
