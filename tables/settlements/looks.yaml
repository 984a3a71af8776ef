settlement-looks:
  - id: older-houses-second
    tone: grim
    text: The older houses have a second, narrow door for carrying out the dead. It is bricked up after each funeral, so that they cannot find the way back in.
  - id: houses-stand-ring
    tone: plain
    text: The houses stand in a ring with their backs turned outward. The gap is closed at night with a wagon.
    needs: [small]
    plan: market
    features: [palisade]
  - id: place-built-among
    tone: wondrous
    text: The place is built among the pieces of one colossal statue. Hens roost in the ear, and washing hangs between the fingers.
    features: [colossus]
  - id: geese-turned-loose
    tone: wry
    text: Geese are turned loose in the lanes at dusk, and raise the alarm at any step they do not know. Guests are walked round and introduced.
  - id: fire-took-half
    features: [ruins]
    tone: plain
    text: A fire took half the place, and the survivors rebuilt around the old chimneys. Spare ones stand in the gardens, with creepers on them.
  - id: lamp-burns-upper
    tone: grim
    text: A lamp burns in an upper window of each house that has lost someone to the wilds. From a distance, at night, the place looks three times its size.
  - id: ground-floors-kept
    tone: plain
    text: The ground floors are kept for beasts and trade. People sleep upstairs, cross between roofs on planks, and draw up their ladders at dusk.
  - id: huge-defensive-wall
    tone: wry
    text: A huge defensive wall runs for sixty yards and stops where the money did. The best houses huddle behind it anyway.
    features: [broken-wall]
  - id: old-shields-serve
    tone: grim
    text: Old shields serve as roof tiles, hundreds of them, all with the same device and most with a hole in the middle.
  - id: streets-worn-deep
    tone: plain
    text: The streets have worn so deep that the old doorsteps are overhead. Former cellars are now shops, with windows cut in them.
    never: [wet, hamlet]
  - id: doors-plated-old
    tone: grim
    text: The doors are plated with old ploughshares, scored at chest height by claws. The beast was killed thirty years ago, and the bars are still dropped at dusk.
  - id: black-stone-big
    tone: wondrous
    text: A black stone as big as a barn hangs a yard above the ground in the middle of the place. It always has. Firewood is kept dry underneath.
    plan: market
    features: [great-stone]
  - id: graves-line-main
    tone: wry
    text: Graves line the main street, each outside its old home. People sit on their grandparents to shell beans and tell them the news.
    plan: street
    features: [graves]
  - id: white-line-runs
    tone: wry
    text: A white line runs through the middle of everything, including the well. Each side has its own baker, and its own idea of the date.
    never: [hamlet]
  - id: clay-faces-everyone
    tone: plain
    text: Clay faces of everyone born here are set in one long wall. Those who left are turned to face inward until they come home.
  - id: siege-tower-abandoned
    tone: wry
    text: A siege tower, abandoned on its wheels, has been plastered and let as lodgings. The place it came to attack has grown round it.
    never: [wet, mountains, islet]
    features: [great-tower]
  - id: dye-vats-steam
    tone: wry
    text: Dye vats steam in every yard. The gutters run blue on one side and yellow on the other, and the dogs are mostly green.
    features: [vats]
  - id: lanes-spiral-inward
    tone: grim
    text: The lanes spiral inward to a bare patch of ground with a fence round it. The first settlers' children are buried there, and it is swept daily.
    never: [hamlet]
    plan: hill
  - id: first-settlers-lie
    tone: plain
    text: The first settlers lie under the threshold stones, by their own wish. People step over without treading, and visitors are asked to do the same.
  - id: kilns-glow-end
    tone: plain
    text: Kilns glow at the end of each lane. Paths, walls and hen houses are all made of broken pots, and every footstep crunches.
    features: [kilns]
  - id: ribs-enormous-animal
    tone: wondrous
    text: The ribs of some enormous animal arch over the market. Swifts nest in the spine, and a lamp is kept in the skull.
    never: [hamlet]
    features: [ribs]
  - id: straw-figures-cast
    tone: grim
    text: Straw figures in cast-off armour crowd the palisade, wearing the clothes of those who used to stand there. A child goes round hourly to move them a little.
    needs: [small]
    features: [palisade]
  - id: ropes-run-house
    tone: grim
    text: Ropes run from house to house at waist height, polished by hands. They date from a year when everyone went blind, and are kept in repair.
  - id: reed-pipes-set
    tone: wondrous
    text: Reed pipes are set in the eaves, each house with its own note. In any wind the place sounds one long chord, by which the benighted find it.
  - id: house-stood-roofless
    tone: grim
    text: One house in three has stood roofless since a fever. The living keep up the gardens of the dead, and leave the first of the crop on each step.
    features: [ruins]
  - id: single-iron-chain
    tone: wondrous
    text: A single iron chain, with links as long as a man, comes out of the ground in the square and goes back in sixty feet away. Giants left it, to hold two halves of the ground together.
  - id: masks-hang-beside
    tone: grim
    text: Masks hang beside every door, one for each person indoors. They are worn to funerals and after dark, so that the dead will not know whom to follow.
  - id: smoke-rises-holes
    tone: plain
    text: Smoke rises from holes in the ground, and goats graze between them. Most homes are dug around sunken courts, reached by ramps.
    never: [wet]
    features: [turf-roofs]
  - id: place-fills-bowl
    tone: plain
    text: The place fills the bowl of an old arena, with houses stepped up the seating. Laundry dries in the beast pens, and a shout from the middle reaches the top row.
    never: [wet, hamlet]
    plan: hill
    features: [bowl, wall]
  - id: kites-fly-roofs
    tone: wondrous
    text: Kites fly from the roofs all day, one for each person away from home. A few are little more than string and patches.
  - id: ropewalks-run-length
    tone: wry
    text: Ropewalks run the length of the only straight street. Visitors must step over, or duck under, a dozen half-made cables to get anywhere.
    never: [hamlet]
    plan: street
  - id: round-houses-whitewashed
    tone: wry
    text: Round houses of whitewashed clay cluster like eggs. Corners are thought to collect bad luck, and visitors' boxes are left outside the gate.
    features: [round-houses, palisade]
  - id: long-roof-covers
    tone: plain
    text: One long roof covers most of the households, and gains a room at each wedding. The old live at the far end, where the thatch is black.
    needs: [small]
    features: [long-house]
  - id: handful-cottages-crouch
    tone: wondrous
    text: A handful of cottages crouch inside the shell of a temple meant for thousands. Beans climb the columns, and clouds sometimes form under the dome.
    needs: [small]
    plan: grid
    features: [wall]
  - id: houses-share-enormous
    tone: wry
    text: The houses share one enormous oven. Its back wall warms a bench where the old people sit in order of age, moving up as vacancies occur.
    needs: [hamlet]
    plan: market
  - id: houses-huddle-round
    tone: plain
    text: The houses huddle round a stone tower with one door, twelve feet up. It holds grain, water and a ladder, and everyone can be inside in four minutes.
    needs: [hamlet]
    plan: market
    features: [great-tower]
  - id: streets-city-pegged
    tone: wry
    text: Streets for a city have been pegged out and named. So far there are a dozen cottages, a long way apart, each on an important corner.
    needs: [hamlet]
    never: [wet, mountains]
    plan: grid
  - id: wagons-stopped-night
    tone: wry
    text: Wagons that stopped here for one night have sunk to the axles and grown porches. The inhabitants still speak of pressing on.
    needs: [small]
    never: [mountains, islet]
    plan: street
  - id: wall-painted-white
    tone: grim
    text: Every wall is painted with white hands, one for each famine that its household has come through. A few rows stop short.
    needs: [small]
  - id: cottages-face-yard
    tone: plain
    text: The cottages face a yard with a stone table long enough for everyone. All sup there once a week, and anyone missing is searched for that night.
    needs: [small]
    plan: market
  - id: thorn-fence-twice
    tone: plain
    text: A thorn fence twice a man's height surrounds the huts. Scraps of fur, cloth and scale caught on the outside are left as a record.
    needs: [small]
    features: [thorn-fence]
  - id: tree-shades-whole
    tone: wry
    text: One tree shades the whole square, with the school in its branches and the stocks among its roots. Pupils drop things on the prisoners.
    needs: [village]
    plan: market
    features: [great-tree]
  - id: rival-families-built
    tone: plain
    text: Rival families have built towers, each a yard taller than the last. There are nineteen now, and the stumps of four.
    needs: [large]
    features: [towers]
  - id: rings-wall-mark
    tone: wry
    text: Three rings of wall mark three ages of prosperity. The outermost encloses only cabbages, and a gate guard who grows them.
    needs: [large]
    plan: market
    features: [ring-walls]
  - id: upper-storeys-jut
    tone: plain
    text: Upper storeys jut until they meet over the streets. Lamps burn below at noon, and the well-off go about on the roofs.
    needs: [large]
  - id: aqueduct-strides-sixty
    tone: plain
    text: An aqueduct strides in on sixty arches, dry for centuries. The poor live in the arches and the rich along the channel.
    needs: [large]
    features: [aqueduct]
  - id: trade-own-street
    tone: wry
    text: Each trade has its own street, gate and curfew. Chains are hung between them at night, and the butchers' is much the thickest.
    needs: [large]
    features: [wall]
  - id: half-built-dome
    tone: wry
    text: A half-built dome looms over the roofs. Its scaffolding has stood so long that it has shops, a shrine and its own accent.
    needs: [large]
    features: [dome]
  - id: bronze-horseman-fills
    tone: wry
    text: A bronze horseman fills the market place, so large that the court sits in the horse. Verdicts are announced from the mouth.
    needs: [large]
    plan: market
    features: [statue]
  - id: seven-gates-lead
    tone: grim
    text: Every gate stands under the skull of a besieger. One more has been finished and walled up, with an empty hook above it.
    needs: [city]
    plan: market
    features: [wall]
  - id: palace-thousand-rooms
    tone: wondrous
    text: A palace of a thousand rooms was thrown open and never closed again. Its corridors are the streets, and carts rumble through the ballroom.
    needs: [city]
    plan: grid
    features: [wall]
  - id: mills-stand-wheel
    tone: plain
    text: Mills stand wheel to wheel along <river>. Flour has turned the roofs grey, and the ground trembles day and night.
    needs: [river]
    never: [hamlet]
    features: [mills]
  - id: broad-steps-go
    tone: plain
    text: Broad steps go down to <river>, divided by custom into drinking, washing, laundry and funerals, in that order from upstream.
    needs: [river]
    features: [water-steps]
  - id: flood-marks-climb
    tone: plain
    text: Flood marks climb every wall, with dates. Each house keeps a boat tied to its chimney, and the hens roost in it.
    needs: [river]
  - id: houses-crowd-bridge
    tone: wry
    text: Houses crowd the bridge over <river> and hang off both sides. The inhabitants fish through their floors, and boatmen pass beneath with their hoods up.
    needs: [river, bridge]
    never: [hamlet]
    features: [bridge-houses]
  - id: bridge-far-older
    tone: wondrous
    text: The bridge is far older than the houses, one span of black stone without a joint. It is warm underfoot, and beggars and cats sleep along it.
    needs: [bridge]
  - id: stone-heads-stand
    tone: plain
    text: Stone heads stand in the ford, each taller than the last. Children on the bank call out the depth by how many are under.
    needs: [ford]
  - id: main-street-runs
    tone: wry
    text: The main street runs straight into <river> and out the other side. Stilts stand in racks at each end, with a box for honest payment.
    needs: [river, ford]
    plan: grid
  - id: blind-ox-walks
    tone: wry
    text: A blind ox walks a capstan that hauls the ferry across <river>. Everything here opens and closes by the ox's mealtimes.
    needs: [river, ferry]
  - id: place-grew-queue
    tone: wry
    text: The place grew out of the queue for the ferry. Houses still stand in single file, and those at the front look down on the rest.
    needs: [ferry]
    plan: street
  - id: upturned-hulls-roof
    tone: plain
    text: Upturned hulls roof the houses, with the ships' names still legible. Figureheads line the sea wall, facing the water.
    needs: [coast]
    features: [hull-roofs, harbour]
  - id: street-drops-harbour
    tone: wry
    text: One street drops to the harbour, so steep that fish goes up by pulley and drunks come down by a chute provided for them.
    needs: [coast]
    plan: hill
    features: [harbour]
  - id: nets-hang-across
    tone: wry
    text: Nets hang across every lane to dry, and the whole place is seen through mesh. Gulls walk in and out of the houses like lodgers.
    needs: [coast]
    features: [harbour]
  - id: sea-taken-lower
    tone: grim
    text: The sea has taken the lower streets. At low tide their owners go down and sweep them, and lay the tables.
    needs: [coast]
    features: [drowned-streets]
  - id: half-houses-stand
    tone: plain
    text: Half the houses stand out in the lake on piles. Boats are tied at the doors, and fish are smoked under the eaves.
    needs: [shore]
    features: [stilts]
  - id: lakeside-walls-windows
    tone: grim
    text: The lakeside walls have no windows, so that the drowned cannot look in. Fishers row out in their burial clothes, to save their families the sewing.
    needs: [shore]
  - id: houses-climb-steps
    tone: plain
    text: The houses climb in steps, each roof the next one's yard. Smoke from the lowest hearths warms the highest floors.
    where: [high]
    plan: hill
    features: [terraces]
  - id: half-dwellings-cut
    tone: plain
    text: Half the dwellings are cut into a cliff and reached by baskets on ropes. At dusk the baskets are drawn up, and the rock is pricked with lamps.
    where: [mountains, badlands]
    plan: hill
    features: [terraces]
  - id: stumps-serve-foundations
    tone: plain
    text: Stumps serve as foundations, tables and pulpit. A ring of axes, stuck in the ground, marks how far the trees are allowed to come.
    where: [wooded]
  - id: walkways-join-huts
    tone: plain
    text: Walkways join huts on stilts. The whole place sinks a few inches a year, so each generation adds a storey and gives one up to the water.
    where: [wet]
    features: [stilts]
  - id: ricks-stand-taller
    tone: plain
    text: Ricks stand taller than the houses and are more carefully thatched. Each is topped by a straw likeness of its owner.
    where: [farmland]
    features: [ricks]
  - id: lookout-sits-barrel
    tone: plain
    text: A lookout sits in a barrel on a ninety-foot mast. Visitors are seen so far off that the herds are in and the gate is barred before they arrive.
    where: [open]
    features: [palisade]
  - id: turf-roofs-come
    tone: plain
    text: Turf roofs come down to the ground, and each has a second door by the chimney for winter. Tall poles carry the house names.
    climates: [cold]
    features: [turf-roofs]
  - id: covered-passages-link
    tone: grim
    text: Covered passages link the houses to one great stove. Rank is measured in paces from it, and the poorest sleep where the walls are furred with ice.
    climates: [cold]
    features: [long-house]
  - id: antlers-top-fence
    tone: grim
    text: Antlers top every fence and gable. The winter's dead wait in a shed on stilts for the ground to soften, and can be seen through the slats.
    climates: [cold]
  - id: wind-towers-rise
    tone: plain
    text: Wind towers rise over blind mud walls, all humming on one note. The cistern has three locks and the only polished door in the place.
    climates: [arid]
    features: [towers]
  - id: awnings-roof-lanes
    tone: plain
    text: Awnings roof the lanes from end to end. At noon the place looks deserted; most work and trade is done by moonlight.
    climates: [arid]
    features: [awnings]
  - id: steep-leaf-roofs
    tone: wry
    text: Steep leaf roofs stand on legs ringed with pots of oil against ants. Monkeys hold the temple, and are sent a share of everything.
    climates: [tropical]
    features: [stilts]
  - id: fig-roots-swallowed
    tone: wondrous
    text: Fig roots have swallowed the old stone houses and now hold them up. Doorways are pruned weekly, and the rooms of the dead are left to close.
    climates: [tropical]
  - id: apple-trees-trained
    tone: plain
    text: Apple trees are trained flat over every wall and across the lanes. In autumn people walk stooping under the fruit.
    climates: [temperate]
    never: [wet, mountains]
    features: [orchards]
  - id: gallows-lengthened-twice
    tone: grim
    text: The gallows has been lengthened twice, in different woods. Its shadow crosses the market at noon, and the stalls are set out to either side of it.
    never: [hamlet]
  - id: nobody-between-fifteen
    tone: grim
    text: There is nobody here between fifteen and fifty. The levy took them in one morning, and old women and children pull the carts.
    needs: [small]
  - id: wall-built-across
    tone: grim
    text: A wall has been built across one street, in haste, from the outside. The roofs beyond it have fallen in. Bread is still thrown over on feast days.
    never: [hamlet]
    features: [ruins]
  - id: dogs-cats-pigeons
    tone: grim
    text: There are no dogs, cats or pigeons. Collars hang on nails beside the doors, kept against better times.
  - id: stakes-palisade-lean
    tone: grim
    text: The stakes of the palisade lean inward. The watch platform faces the same way, over the roofs.
    features: [palisade]
  - id: stair-white-stone
    tone: wondrous
    text: A stair of white stone rises from the square for three hundred steps and ends in the air. The top step is as worn as the bottom one.
  - id: houses-stand-footprint
    tone: wondrous
    text: The houses stand in a footprint, a quarter of a mile from heel to toe. Each toe holds a pond or a garden. The next print is over the horizon.
    never: [islet, mountains]
  - id: walls-built-stone
    tone: wondrous
    text: The walls are built of a stone that keeps the day's light. For hours after dusk the lanes glow the colour of apricots, with the shadows of that afternoon's passers-by still on them.
  - id: deer-walk-through
    tone: wondrous
    text: Deer walk through the streets at dawn, in at one gate and out at the other. Their path was here first, and every house has been built to leave it clear.
    never: [arid, islet]
    plan: street
    features: [wall]
  - id: ship-silver-grey
    tone: wondrous
    text: A ship of silver-grey wood lies across the rooftops, with its anchor chain going up into the sky. On still days the chain can be heard paying out.
  - id: always-season-later
    tone: wondrous
    text: It is always a season later inside the walls than outside. Travellers come in from bare fields to blossom, or from harvest to the first frost.
    features: [wall, orchards]
  - id: spring-rises-square
    tone: wondrous
    text: A spring rises in the square and goes on rising, a rope of water sixty feet high that falls as fine rain. Every roof is green with ferns.
    never: [cold]
    plan: market
    features: [fountain, turf-roofs]
  - id: house-vast-spiral
    tone: wondrous
    text: Each house is one vast spiral shell, left by a sea that has gone. The inner rooms are pink and polished, and the surf can still be heard in them.
    features: [round-houses]
  - id: ring-stone-women
    tone: wondrous
    text: A ring of stone women, each as tall as a tower, stands round the place holding hands. The gate is where two have let go.
    plan: market
    features: [wall]
  - id: stars-show-overhead
    tone: wondrous
    text: Stars show overhead at noon, in a patch of dark sky just the size of the place. Its people tell the time by them, and grow pale, night-scented flowers.
