landmarks:
  - name: the Dragon's Spine
    tone: wondrous
    where: [hills, wooded-hills]
    text: A ridge carries a row of upright slabs, dwindling from thirty feet to three. The largest are warm on the coldest night, and four can sleep between each pair.
  - name: the Blowing Hole
    tone: wry
    where: [hills, wooded-hills]
    text: A foot-wide shaft on a hilltop breathes out all morning and in all afternoon. Hats thrown down it after noon are returned next day.
    do: A note dropped in after noon comes back with the spelling corrected. Questions are answered, briefly, on 2 in 6.
  - name: the Half Hill
    tone: plain
    where: [hills, wooded-hills]
    cast: {old: age}
    text: <old> quarried away exactly half of a hill, leaving a white face three hundred feet high.
    do: The old haul road zigzags up the face, one person wide. Dressed blocks stand ready along the top, and one levered over deals <damage 3d6>.
  - name: the Three Brothers
    tone: wondrous
    where: [hills, wooded-hills]
    cast: {deep: dungeon}
    text: Three domes of bare rock rise side by side. A word spoken on any summit is heard plainly on the other two, and nowhere between.
    do: Old words linger on the third summit. With <check wis>, a listener makes out a long-dead scout calling directions to <deep>.
  - name: the Shut Mine
    tone: grim
    where: [hills, wooded-hills]
    text: A mine mouth is walled up with mortared stone, and thirty-one names are cut above it. Air hisses from a crack in the wall, and behind it something taps in threes.
    do: The owners walled in thirty-one miners to smother a fire. Two hours opens the wall; the foul air deals <damage 1d4> a turn. Thirty lie just inside. The last, undead, taps for rescue, and rests if carried out.
  - name: the Beacon Basket
    tone: plain
    where: [hills, wooded-hills]
    never: [islet]
    cast: {town: settlement}
    text: An iron basket on the highest top is still stacked with dry wood. Lit, it would show for twenty miles, though the watch that answered it is long disbanded.
    do: Light it, and 2d6 grey veterans of the last war set out from <town>, as they once swore to do.
  - name: the Uphill Brook
    tone: wry
    where: [hills, wooded-hills]
    cast: {old: age}
    text: A rill in a stone gutter runs up one side of a hill and down the other. <old> found this cheaper than a tunnel.
  - name: the Honeycomb
    tone: plain
    where: [hills, wooded-hills, badlands]
    cast: {thing: valuable}
    text: Sixty rooms are cut into a soft yellow cliff, with stone beds and shelves and a soot mark over every lamp niche.
    do: One upper room is shallower than its neighbours, and its back wall is plaster. An hour with a pick opens a walled-off store, with oil and <thing>.
  - name: the Giant's Sitting Place
    tone: wry
    where: [hills, wooded-hills]
    text: Two round hollows lie side by side on a hilltop, with two heel marks in the valley below. All four hold water.
  - name: the Slipped Chapel
    tone: wry
    where: [hills, wooded-hills]
    needs: [settled]
    never: [islet]
    text: A chapel has slid two hundred yards downhill in one piece, leaving its porch at the top. Worshippers still go in by the porch.
  - name: the Glass Fort
    tone: grim
    where: [hills, wooded-hills]
    cast: {old: age}
    text: The walls of a hill fort were melted to green slag in <old.fall>. Darker shapes show in the thickness of the glass, with their arms over their heads.
  - name: the Sky Bridge
    tone: wondrous
    where: [hills, wooded-hills, badlands]
    text: A natural arch joins two hilltops, a cart wide and a hundred feet high. Swifts nest along its underside, and in the mornings cloud runs through it like a river.
  - name: the Ringing Scree
    tone: wondrous
    where: [hills, wooded-hills, mountains]
    text: Every stone on one grey slope chimes when trodden on, so that a fox crossing by night plays a long, falling tune.
    do: Nothing can reach a camp at the top unheard. A pocketful of the stones, strewn in a passage, does the same work.
  - name: the Carried Hill
    tone: wondrous
    where: [hills]
    never: [islet]
    cast: {old: age}
    text: Everyone who lost kin in <old.fall> brought one basket of earth to this place. The hill is ninety feet high, and flowers from every district grow on it in patches.
    do: Add a basket of earth for someone dead. By morning a flower from their birthplace has opened in it, and the mourner sleeps without dreams.
  - name: the Paint Pots
    tone: wry
    where: [hills, wooded-hills, badlands]
    never: [islet]
    cast: {town: settlement}
    text: "Five pools of warm mud plop in a hollow: red, yellow, white, grey and blue. Every rock within a mile has been decorated."
    do: The colours last a week on skin. Three colours together mean a proposal of marriage in <town>.
  - name: the Lead Men
    tone: grim
    where: [hills]
    text: Grey spoil heaps stand in a line across the hills, each beside a capped shaft. Nothing grazes near them. The miners' graves make a second line, and few got past thirty.
  - name: the Hermit's Pillar
    tone: wry
    where: [hills, wooded-hills, badlands]
    text: A hut sits on a rock needle eighty feet high. The basket still hangs on its pulley, and the position is vacant.
    do: Whoever stays a night finds supper in the basket, and a queue below with questions. Good advice earns 1d6 eggs.
  - name: the Raven Platform
    tone: grim
    where: [hills, wooded-hills]
    cast: {old: age}
    text: Five turns of paved ramp climb a hill to the bare platform where <old> laid out their dead. Ravens still gather above anyone who lies down there, and can be seen for miles.
    do: Lie still for an hour and the ravens come down. For a strip of skin, <damage 1d4>, they lead the way to the nearest unburied corpse.
  - name: the Wave
    tone: wondrous
    where: [hills, wooded-hills, badlands]
    never: [islet]
    text: A striped cliff curls over like a breaker, a furlong from end to end, with room for a caravan beneath the crest.
  - name: the Ebbing Spring
    tone: wondrous
    where: [hills, wooded-hills]
    text: A rock basin high in the hills fills and empties twice a day, in step with the tides. It smells of weed. At the flood, whales can be heard in it.
  - name: the Mare's Tail
    tone: plain
    where: [hills, wooded-hills]
    never: [arid]
    cast: {den: lair}
    text: A thread of spring water falls ninety feet from a lip of rock. Behind it is a dry ledge with a ring of hearthstones.
    do: Behind the hearth is a herders' cache of meal and tinder. Charcoal marks beside it count <den>, and were changed lately.
  - name: the Snakestone Stair
    tone: wondrous
    where: [hills, wooded-hills]
    text: Coiled stone shells as wide as cartwheels jut from a cliff. They make footholds all the way to the top, eighty feet up.
  - name: the Hanging Coffins
    tone: grim
    where: [hills, wooded-hills, mountains]
    cast: {old: age}
    text: The nobles of <old> lie in boxes pegged to a cliff, the grandest highest. The lids are tied down with rope, and the rope is new.
    do: The nobles walk if they get out, so a family of herders renews the ropes each spring. Reaching a coffin takes <thief climb>; each holds <coins 15> in rings, and a corpse that grapples.
  - name: the Loaded Slope
    tone: plain
    where: [hills, wooded-hills]
    never: [islet]
    text: Two dozen round boulders are chocked with wedges above a narrow valley, ready for an invasion that never came. One mallet blow would loose them all.
    do: Loosed, they deal <damage 4d6> to all in the valley who fail to <save dex>, and block it to carts.
  - name: the Listening Ear
    tone: wondrous
    where: [hills]
    never: [islet]
    cast: {old: age, den: lair}
    text: <old> carved a dish thirty feet tall in a hillside. Standing at its centre, one can hear a cough three miles down the valley.
    do: An hour's listening at night picks out <den>, and tells when they sleep.
  - name: the Rope Across
    tone: wry
    where: [hills, wooded-hills]
    never: [islet]
    text: A cable with a basket spans a deep valley and saves two hours' walk. A notice gives the limit as one man or three sheep.
    do: The basket takes one at a time. With more, it stops in the middle, until something is thrown out.
  - name: the Painted Hunt
    tone: grim
    where: [hills, wooded-hills, badlands]
    cast: {beast: great-lair}
    text: Red figures run along the back wall of an overhang, hundreds of them, dropping their spears. What they run from has been chiselled out, and the scar goes right up to the roof.
    do: Low torchlight shows the erased outline. It is the same kind of beast as <beast>, and one hunter's spear marks a weak spot. Those who study it have <attack +1> against that creature.
  - name: the Tilted Country
    tone: plain
    where: [hills]
    text: A hillside of slabs is canted so evenly that the eye takes it for level. Travellers lean, and spilt water appears to run away sideways.
    do: Until they have spent an hour here, newcomers misjudge every slope, and have <term disadvantage> when they shoot or run.
  - name: the Cold Cupboard
    tone: plain
    where: [hills, wooded-hills]
    never: [islet]
    text: An icy draught pours from a slot in the rocks. Herders have built shelves across it, and each family's butter has its own mark.
  - name: the Nine Lime Kilns
    tone: plain
    where: [hills, wooded-hills]
    needs: [settled]
    never: [islet]
    text: A row of stone kilns is built into a scarp like a castle's towers. Everything downwind is white, and tramps sleep on the warm lips.
  - name: the Stone Mushrooms
    tone: plain
    where: [hills, badlands]
    text: Twenty pillars of clay each wear a flat boulder for a cap. Those that have lost their caps are melting away beside them.
  - name: the Cloven Helm
    tone: wondrous
    where: [hills, wooded-hills]
    text: A crag is split to the base, and a rusted blade twenty feet long is still wedged in the cleft. Climbers rest on the hilt.
    do: Filings from the blade, forged into an edge, cut stone like wood for 1d6 blows. A day's work yields enough for one weapon.
  - name: the Hill of Jars
    tone: grim
    where: [hills, wooded-hills]
    never: [islet]
    cast: {town: settlement}
    text: Hundreds of stone jars, each taller than a man, stand on a hillside with their lids beside them. Three still have their lids on. Those are tied down, and warm.
    do: Each of the three holds a person in an enchanted sleep, put here centuries ago to await a cure for their fever. A healer in <town> now has one. Once woken, they last three days without it.
  - name: the Hill of Lamps
    tone: wondrous
    where: [hills, wooded-hills]
    cast: {old: age}
    text: Clay lamps cover a hillside in tens of thousands, one for each of the dead of <old>. Light one, and its neighbours kindle in turn until the whole hill is shining.
    do: While the hill shines, the dead of <old> will answer one question about their own works, once a year. The light is seen for twenty miles.
  - name: the Wandering Cave
    tone: wondrous
    where: [hills, wooded-hills]
    cast: {mark: landmark}
    text: A dry, sandy cave with a good hearth is on a different side of the hill each day. Sleepers move with it, and come to no harm.
    do: A sleeper who names a hill within a day's walk wakes there on 4 in 6, and otherwise at <mark>.
  - name: the Pilgrims' Knees
    tone: plain
    where: [hills, wooded-hills]
    never: [islet]
    text: Two grooves run up a bare rock slope to a tiny shrine, worn by people kneeling. The shrine holds only a stone basin, where those who asked for a child have left small shoes.
  - name: the Lodestone Knob
    tone: wondrous
    where: [hills, wooded-hills, mountains]
    cast: {deep: dungeon}
    text: A black summit bristles with nails, buckles and arrowheads that it has snatched. Mail is dragged towards it from fifty paces off.
    do: Prising loose anything iron, or anyone wearing it, takes <check str>. An hour yields 2d6 arrowheads and, once, an iron key stamped with the sign of <deep>.
  - name: the Dry Dam
    tone: plain
    where: [hills, wooded-hills]
    cast: {old: age}
    text: A wall of <old> closes a valley, eighty feet high, with only meadow behind it. Its sluice tunnel is the way through.
    do: Shutting the sluice takes <term force>. A week later there is a lake, and the valley below is without water.
  - name: the Wind Gap
    tone: plain
    where: [hills]
    never: [islet]
    text: Gales pour through a notch between two hills, hard enough to throw a laden mule. They drop for a count of sixty every few minutes, just long enough to run from one iron ring to the next.
    do: Each of three dashes takes <check dex>; a failure is <damage 1d4> and something blown away. The lee is littered with such things.
  - name: the Window Hill
    tone: wondrous
    where: [hills, wooded-hills]
    cast: {thing: valuable}
    text: A square shaft is cut clean through a hilltop. On midsummer morning it throws a patch of sun on a stone a mile off.
    do: Be at the stone when the light falls, or send a mirror's beam through the shaft. The lit stone turns on a pivot, uncovering <thing>.
  - name: the Rout
    tone: grim
    where: [hills]
    never: [islet]
    cast: {town: settlement}
    text: Shields, then helmets, then boots lie along a mile of steep track, in the order a fleeing army dropped them. The bones begin just short of the top. One shield in ten is sound.
    do: Among the last bones is a courier's case, still sealed. Its letters prove that a leading family of <town> sold the army's route to the enemy.
  - name: the Sulphur Throat
    tone: plain
    where: [hills, wooded-hills, mountains]
    text: A yellow-crusted vent wheezes on the hillside. Bedding hung over it is rid of fleas, and dead birds lie in a ring ten feet from the mouth.
    do: Anyone inside the ring must <save con> each round or faint. With a held breath, a pound of sulphur can be scraped off.
  - name: the Growling Stone
    tone: plain
    where: [hills, wooded-hills]
    text: A round stone spins in a rock basin under a spout of spring water, growling day and night. Blades held against it come away sharp.
    do: An hour's grinding gives a blade <attack +1> for its next fight. The grinder must make <check dex>, or chip the edge and gain nothing.
  - name: the Sleeper's Knees
    tone: wondrous
    where: [hills]
    text: Two steep hills stand together, with a long mound and a rocky nose beyond. Warm air sighs from two caves under the nose, and a spade driven in anywhere comes up red.
    do: The hills are a sleeping giant's knees, and the caves are its nostrils. It mutters an answer to one whispered question, true as of a thousand years ago. A shout brings down stones, for <damage 1d6>.
  - name: the Watchers' Row
    tone: wondrous
    where: [hills]
    text: Seven stone heads look out from a ridge, each twenty feet high. The eighth looks inward, and has a stair up to its ear.
    do: Tell the eighth head a secret never told before, and the other seven each say what they have seen pass since dawn.
  - name: the Chalk Mother
    tone: grim
    where: [hills]
    climates: [temperate]
    text: Cut through the turf, a white woman two hundred feet tall holds out her arms to the hill opposite. The child that was there has been allowed to grow over.
    do: A day's weeding uncovers the child. By morning both figures are on one hill, the child in her arms, and a spring has broken out at their feet.
  - name: the Fern Pavement
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    text: A bare grey pavement is split into blocks by cracks a yard deep. Ferns grow in every one, and horses must go round.
  - name: the Wall to the Sky
    tone: wry
    where: [hills]
    climates: [temperate, cold]
    text: A drystone wall goes straight up a slope too steep to stand on, over a crag and down again. It divides nothing from nothing, beautifully.
  - name: the Slate Fence
    tone: plain
    where: [hills, wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    cast: {deep: dungeon}
    text: Blue slates as tall as a man are wired edge to edge for a mile. Travellers scratch messages on them, and a nail hangs ready.
    do: Three treasure seekers wrote last month that they were going into <deep>, and would sign again on their return. They have not, and they ask that their kin be told.
  - name: the Daffodil Slide
    tone: wry
    where: [hills, wooded-hills]
    climates: [temperate]
    text: A landslip carried a cottage garden down a hillside and spread it over twenty acres. The scar is solid yellow each spring, with some rhubarb.
  - name: the Shepherd's Lamp
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    text: A beehive hut on the skyline has a lump of clear crystal for its capstone. One candle inside shows for five miles.
  - name: the Cloud Pasture
    tone: wondrous
    where: [hills]
    climates: [temperate, cold]
    text: Each evening one small cloud settles on a flat hilltop, and lifts at dawn. Sleepers inside it wake soaked, but cannot be seen, heard or smelt from without.
  - name: the Ram's Anvil
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    never: [islet]
    text: Rams have butted one boulder for so long that it is dished on both sides. The cracks carry for miles in autumn.
  - name: the Five Beeches
    tone: plain
    where: [hills]
    climates: [temperate]
    never: [islet]
    text: A clump of beeches crowns a bare hill, shaped by the wind into one smooth wedge, and carved with the names of soldiers who got this far home.
  - name: the Sheepwash Stairs
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    never: [islet]
    text: A spring descends through seven rock tubs, each overflowing into the next. The top one is for drinking, the second for people, the rest for sheep.
  - name: the Wild Vineyard
    tone: plain
    where: [hills, wooded-hills]
    climates: [temperate]
    cast: {old: age}
    text: The vines of <old> have climbed off their terraces and into the trees. The grapes are small and sharp, and free to anyone who can climb.
  - name: the Hush
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    text: A raw gash runs down the hill where miners loosed a pond to strip the soil. The pond has refilled, and one pull on a rusty lever would sweep the slope again.
    do: The lever takes <check str>. The flood deals <damage 3d6> to anything below, and the first one bares ore worth <coins 40>. The pond takes a month to fill.
  - name: the Kite Scar
    tone: grim
    where: [hills, wooded-hills]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: Fifty red kites wheel over a crag where the butchers tip their scraps. In the plague year, corpses were tipped there too. The birds have not forgotten, and go for the eyes of anyone who lies down.
  - name: the Barrow Street
    tone: wry
    where: [hills]
    climates: [temperate, cold]
    never: [islet]
    cast: {deep: dungeon}
    text: Nineteen empty barrows follow a ridge, each with a stone porch. Shepherds have numbered the doors, and number twelve is the dry one.
    do: Number seven has a tenant, dead, who complains of the noise. For a door that shuts, he tells the way to <deep>.
  - name: the Snow Cross
    tone: plain
    where: [hills, mountains]
    climates: [temperate, cold]
    needs: [settled]
    never: [islet]
    text: Two gullies hold snow in the shape of a cross until early summer. Nobody in sight of it sows beans until the arms melt.
  - name: the Foxglove Quarry
    tone: wondrous
    where: [hills, wooded-hills]
    climates: [temperate]
    cast: {deep: dungeon}
    text: An old quarry is purple from wall to wall with foxgloves. A half-cut stone lion looks out of the back, free as far as the shoulders.
    do: A mason would take six days to free it. It comes alive, and walks to <deep>, which it was carved to guard. It lets its rescuers pass, and stops anything that chases them out.
  - name: the Creeping Slope
    tone: plain
    where: [hills]
    climates: [temperate]
    never: [islet]
    text: Cracks a foot wide run across a steep hillside, and every tree on it leans downhill. One person can cross safely. A galloping horse or a rolled boulder would bring down ten acres.
  - name: the Hawthorn Flag
    tone: plain
    where: [hills, heath]
    climates: [temperate, cold]
    text: One thorn on a ridge has been blown out sideways for thirty feet. It makes a roof, and shows which side of a rock to camp on.
  - name: the Swallet
    tone: wry
    where: [hills, wooded-hills]
    climates: [temperate, cold]
    cast: {mark: landmark}
    text: A brisk stream runs into a hole at the foot of a crag and is not seen again. An iron grating has been fitted, because of the ducks.
    do: Things dropped in come out at <mark>, a day later. So did the ducks.
  - name: the Ravens' Table
    tone: plain
    where: [hills, mountains]
    climates: [temperate, cold]
    cast: {thing: valuable}
    text: A flat summit rock is littered with tin spoons, buttons and bits of glass. Whoever leaves meat there may fairly take one thing.
    do: Good meat brings the ravens down with better things. On 1 in 6, it is <thing>.
  - name: the Summer Town
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    never: [islet]
    cast: {band: faction}
    text: Twenty turf huts stand round a green high in the hills, used only at the summer grazing. Each keeps a fire laid and a cheese in the rafters.
    do: Guests may eat the cheese if they lay the fire again. One hut has a stranger hiding in it, who has fled from <band>.
  - name: the Lepers' Wood
    tone: grim
    where: [wooded-hills]
    climates: [temperate]
    cast: {town: settlement}
    text: Inside a high wall with no gate, the sick once planted a tree each. Their pears and walnuts hang over the top. At the far end is a row of saplings, staked this year.
    do: Three people still live inside. They ask for salt, needles and news of their children in <town>.
  - name: the Chained Slope
    tone: plain
    where: [wooded-hills]
    climates: [temperate]
    text: Beeches cling to a slope so steep that each one's roots are level with the next one's crown. A chain is strung down through them for a handrail.
  - name: the Box Tunnels
    tone: wry
    where: [wooded-hills]
    climates: [temperate]
    text: Box trees roof a whole hillside at shoulder height, dark and smelling of cat. Short people find it an excellent road.
  - name: the Fern Chasm
    tone: wondrous
    where: [wooded-hills]
    climates: [temperate, cold]
    text: A crack in the hill, ten feet wide and sixty deep, is green from top to bottom, and for one minute at noon every drop in it takes fire.
  - name: the Tree on the Tor
    tone: plain
    where: [wooded-hills]
    text: A tree stands on top of a bare rock thirty feet high, with roots running down every side like rigging. They are easily climbed.
  - name: the Charcoal Watch
    tone: plain
    where: [wooded-hills]
    climates: [temperate, cold]
    text: Props hold an empty hut out from a crag, level with the treetops. Notches in the sill point to every clearing for three miles, so that a smoke can be placed at a glance.
  - name: the Bark Chute
    tone: wry
    where: [wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    text: A gully has been polished by centuries of sledges bringing down wood. Spare sledges are stacked at the top, and splints at the bottom.
    do: A sledge reaches the valley in a minute. The steerer must make <check dex>, or all aboard take <damage 1d6> and a splint.
  - name: the Smoking Wood
    tone: wry
    where: [wooded-hills]
    never: [islet]
    text: Warm springs under the trees send up a dozen columns of steam. Strangers take it for an army's cooking fires, and it once ended a war.
    do: Add a few tent poles and a flag, and any raiders within five miles go home.
  - name: the Hill with a Parting
    tone: grim
    where: [wooded-hills]
    never: [islet]
    cast: {old: age, deep: dungeon}
    text: A straight strip of bare rock runs over a wooded hill, thirty feet wide. <old> dragged something across here, and nothing has grown since. There are grooves at the edges, in sets of five.
    do: Followed for a day, the strip ends at <deep>.
  - name: the Bilberry Kings
    tone: wry
    where: [wooded-hills, hills]
    climates: [temperate, cold]
    never: [islet]
    text: Three mossy statues sit on a ledge with their laps full of bushes. Pickers have given them purple lips.
  - name: the Adder Stone
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    text: Sixty feet of sloping slab hold the day's warmth until midnight. It looks the perfect bed, but every crack in it is lined with cast snakeskins, and their owners come home at dusk.
  - name: the Thyme Cushion
    tone: wry
    where: [hills]
    climates: [temperate]
    text: A round hill is covered so deep in thyme that walkers bounce. The mutton raised here needs no seasoning, and sleepers wake hungry.
  - name: the Fleece Vane
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    never: [islet]
    text: A whole fleece flies from a pole on the summit. It curls tight a day before rain, and shepherds for miles around plan by it.
  - name: the Gallery of Drips
    tone: plain
    where: [hills, wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    text: A long overhang is fringed with stone icicles, each dripping into a cup that it has worn for itself.
  - name: the Hostage Pits
    tone: grim
    where: [hills, wooded-hills]
    cast: {town: settlement}
    text: Nine bottle-shaped pits are cut in a hilltop, each with a grating and a family's mark. Eight gratings stand open. The ninth is still locked, over the bones of a hostage who was never ransomed.
    do: A signet ring lies among the bones. The hostage's family kept the ransom money, prospers in <town>, and would pay <coins 50> or do murder to keep that quiet.
  - name: the Scratched Door
    tone: grim
    where: [hills, wooded-hills, badlands]
    text: A slab closes a cave in the hillside, wedged with tree trunks. The wedges have been renewed so often that the old ones make a bank. The present set is rotten.
    do: A ghoul is shut inside. It speaks softly, and claims to be a lost relative of whoever gives a name. New wedges take half a day; without them it is out by winter.
  - name: the Hill of Cages
    tone: grim
    where: [hills, badlands]
    text: Wicker cages stand on poles all over a bare summit, each just big enough for a person crouching, and each turned to face the village that it came from.
    do: The lord's bailiffs expose a hostage here from each village that is behind with its rent. One is still alive. Freeing her brings the bailiffs down on her village.
  - name: the Famine Road
    tone: grim
    where: [hills]
    text: A well-made road climbs a hillside and ends at nothing. Starving people were made to build it, for a bowl of meal a day. Their grave mounds line the verge, and lie closer together towards the top.
  - name: the Sinking Fold
    tone: grim
    where: [hills]
    cast: {deep: dungeon}
    text: A sheepfold stands round a hole, which was not there when it was built. The turf slopes in on every side. Bleating comes up at night, from a long way down, and is answered by a whistle.
    do: Cave dwellers undermined the fold to steal the flock, and now herd it below. Ninety feet of rope reaches their tunnel, which runs towards <deep>.
