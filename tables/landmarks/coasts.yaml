landmarks:
  - name: the Dark Lighthouse
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {old: age}
    text: A light tower of <old> stands two hundred feet high, its lamp long cold. Seabirds have whitened it so well that it still serves by moonlight.
    do: The lamp needs a cask of oil and an hour's climb. The first time it is lit, a boat of <old> that has waited ever since for the light drifts in by dawn, empty and sound.
  - name: the Snorting Rock
    tone: plain
    needs: [coast]
    never: [glacier, wet]
    text: The sea spouts sixty feet through a hole in the rocks at every seventh wave. It leaves small fish stranded on the rocks.
    do: An hour's gathering feeds four. Anyone who miscounts the waves must <save dex> or be dragged down the hole, for <damage 2d6>.
  - name: the Figurehead Choir
    tone: grim
    needs: [coast]
    never: [glacier, islet]
    text: Thirty figureheads from wrecks are planted above the tideline, gazing out to sea. Widows keep them painted. Holes are ready dug for three more, from ships now overdue.
  - name: the Keel Cottages
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {deep: dungeon}
    text: Six old hulls lie upside down above the beach, with doors cut in their sterns. The smallest is kept for anyone washed ashore.
    do: The castaway's hut has blankets and a week's meal. A foreign sailor lives in it. He shares no language with anyone, and keeps drawing <deep>, where his shipmates went and were lost.
  - name: the Singing Strand
    tone: wondrous
    needs: [coast]
    never: [glacier, wet]
    text: A mile of white sand sings at every step, so that the wading birds keep up a thin music along it all night.
  - name: the King's Wet Chair
    tone: grim
    needs: [coast]
    never: [glacier]
    cast: {old: age}
    text: A stone throne faces the sea, well below high-water mark. <old> chose who should speak for them by seeing who could sit in it for one tide. The arms are gouged by fingernails.
    do: Whoever sits out the tide must <save con> or take <damage 2d6>. One who succeeds can hold their breath for a turn ever after.
  - name: the Drinking Horse
    tone: wry
    needs: [coast]
    never: [glacier, wet]
    text: A headland arches its neck and puts its nose in the sea. A boat can sail under the throat, with the mast down.
  - name: the Glass Beach
    tone: wondrous
    needs: [coast]
    never: [glacier, wet]
    cast: {old: age, deep: dungeon}
    text: A cove is shingled with green and blue pebbles, all that the sea has left of a city of <old>. It glows at sunrise.
    do: An hour's search finds a pebble with a lit window in it. Held to the eye, it shows a room in <deep> as it once was.
  - name: the Tide Organ
    tone: plain
    needs: [coast]
    never: [glacier, mountains]
    text: Bronze pipes set in a sea wall sound as the water rises. When the deepest joins in, there are ten minutes left to get off the sands.
    do: The sands save two hours' walk. Whoever stays past the deep note must <save con> or be carried off, losing their pack.
  - name: the Sweet Spring
    tone: plain
    needs: [coast]
    never: [glacier]
    text: Fresh water boils up through the beach, inside a bottomless barrel. Ships send boats for it, and their names cover the rocks behind.
  - name: the Half Castle
    tone: plain
    needs: [coast]
    never: [glacier, wet]
    cast: {thing: valuable}
    text: The sea has taken half a castle, leaving its rooms open to the wind. Fireplaces hang one above another, and the landward beds are dry.
    do: A locked chest hangs half out of the top floor. Reaching it takes <thief climb>; it holds <thing>.
  - name: the Refuge Cage
    tone: grim
    needs: [coast]
    never: [glacier, mountains]
    text: An iron cage stands on a mast far out on the tidal flats, for walkers who misjudge. It holds four. The door has been bent by those for whom there was no room.
    do: Caught by the tide, anyone not in the cage must <save con> each hour or be swept away. The tide stays up for three hours.
  - name: the Driftwood Giant
    tone: wondrous
    needs: [coast]
    never: [glacier]
    text: A man of bleached timber, fifty feet tall, wades out of the surf. No nail or cord holds him together, and every storm leaves him a little taller.
  - name: the Road Under the Sea
    tone: wondrous
    needs: [coast]
    never: [glacier, islet]
    cast: {old: age, deep: dungeon}
    text: A paved highway of <old> runs down the beach and straight on. At the lowest tides the next milestone shows, and the broken end beyond it.
    do: At the lowest ebb there is an hour to reach the milestone and return. It gives the distance to <deep>, and its old name.
  - name: the Stone Anchorage
    tone: plain
    needs: [coast]
    never: [glacier]
    text: Hundreds of broken anchors stand in rows in the sand, rusting. Each was carried up by a sailor who had decided to stop.
  - name: the Sorted Shingle
    tone: plain
    needs: [coast]
    never: [glacier, wet]
    text: A great bank of pebbles is graded from peas at one end to loaves at the other. Boatmen landing in fog can tell where they are by feel.
  - name: the Kraken's Beak
    tone: wondrous
    needs: [coast]
    never: [glacier]
    text: A black beak twelve feet high gapes on the shore, and the tide will not come within ten paces of it.
    do: The sea still fears the beast. A splinter of the beak, thrown from a boat, flattens the waves round it for an hour. Only 1d4 splinters are loose, and no tool cuts more.
  - name: the Parted Water
    tone: wondrous
    needs: [coast]
    never: [glacier]
    cast: {thing: valuable}
    text: Bare sand runs a furlong into the sea between standing walls of water, and ends at a pair of sandals. Fish that blunder out can be picked up by hand.
    do: A saint's sandals hold back the sea. Worn, they part it a hundred paces further, as far as a wreck holding <thing>. They crumble if taken ashore, and the lane closes.
  - name: the Daymark
    tone: plain
    needs: [coast]
    never: [glacier]
    text: A hollow cone, striped red and white, stands eighty feet high on the shore to guide boats by day.
    do: A stair inside leads to a lookout's slit. Boats line the cone up with a white rock to clear the reef; cover either, and the next one runs aground.
  - name: the Giving Cove
    tone: grim
    needs: [coast]
    never: [glacier]
    cast: {town: settlement}
    text: Whatever drowns along this coast comes ashore in one small bay on the ninth day. Trestles stand ready above the weed, with a spade and a roll of sailcloth.
    do: A drowned stranger lies here, with a purse of <coins 20> and a token from <town>. Finders who do not bury the body have <term disadvantage> against drowning until they do.
  - name: the Pans
    tone: plain
    needs: [coast]
    never: [glacier, mountains, wet, islet]
    text: Shallow squares cut in the foreshore shine pink, white and green as they dry. Anyone may scrape a pocketful of salt who opens a sluice in return.
  - name: the Ship in the Dune
    tone: plain
    needs: [coast]
    never: [glacier, wet, mountains]
    cast: {thing: valuable}
    text: Three masts stick out of a sandhill, a quarter of a mile from the water. The crow's nest can be stepped into from the top.
    do: Two days' digging down the mainmast reaches the hold. It has sound canvas, sixty jars of oil and <thing>.
  - name: the Drowned Forest
    tone: wondrous
    climates: [temperate, cold]
    needs: [coast]
    never: [glacier, mountains]
    text: Black stumps cover the sands at low tide, with deer tracks baked in the clay between. Lobsters live in the roots.
  - name: the Seal Stairs
    tone: wry
    climates: [temperate, cold]
    needs: [coast]
    never: [glacier]
    cast: {old: age}
    text: A grand landing stair built by <old> is occupied from top to bottom by seals. The biggest has the top step.
  - name: the Puffin Chimneys
    tone: plain
    climates: [temperate, cold]
    needs: [coast]
    never: [glacier, wet]
    text: Three sea stacks are roofed with turf and riddled with burrows. A rope chair runs out to the nearest, for egg collectors with steady heads.
  - name: the Watcher's Hut
    tone: grim
    climates: [temperate]
    needs: [coast]
    never: [wet]
    cast: {town: settlement}
    text: One window of a white hut faces the sea, and the chair behind it has worn four pits in the floor. A second place is laid at the table, and its chair is wet.
    do: Whoever sleeps here is woken by a drowned man, asking for his wife. She was taken away to <town>, and he cannot go so far from the sea. If she is brought back, he rests, and leaves his savings on the table, <coins 30>.
  - name: the Weed Wall
    tone: wry
    climates: [temperate, cold]
    needs: [coast]
    never: [glacier, wet, islet]
    text: A wall runs along the top of the beach to keep the sheep on the seaward side. They live on kelp, and know the tides better than pilots.
  - name: the Wreckers' Lamp
    tone: grim
    climates: [temperate]
    needs: [coast]
    text: Three skeletons are chained below high-water mark, beneath the iron basket where they showed false lights. From the sea, a fire in it still looks exactly like a harbour's.
    do: A fire lit here at night brings a boat on to the rocks on 2 in 6. The dead wreckers' sons have taken up the trade, and come on any moonless night.
  - name: the Last Gable
    tone: grim
    climates: [temperate]
    needs: [coast]
    never: [mountains]
    text: One wall of a temple stands at the sea's edge; storms have ground the rest of the town to shingle. Nets brought up here often hold roof tiles.
  - name: the Oyster Grotto
    tone: plain
    climates: [temperate]
    needs: [coast]
    text: A dome twenty feet high is built entirely of oyster shells, shiny side in. A knife hangs by the door, and the beds begin at the step.
  - name: the Fog Gong
    tone: plain
    climates: [temperate, cold]
    needs: [coast]
    never: [glacier, islet]
    text: A sheet of iron as big as a barn door hangs on the point. Whoever is passing in fog must beat it until someone else comes.
    do: Beat it for an hour in fog, and a boat comes in safe. Her crew will carry the party anywhere on this coast.
  - name: the Samphire Ladders
    tone: plain
    climates: [temperate]
    needs: [coast]
    never: [wet, islet]
    text: Ropes hang down a white cliff every few yards, left by gatherers. Those with a red rag were sound this year.
    do: The ropes are the only way to the beach for miles. One with no rag breaks on 2 in 6, for <damage 3d6>.
  - name: the Gansey Stones
    tone: grim
    climates: [temperate, cold]
    needs: [coast, settled]
    never: [glacier, islet]
    text: Slabs along the shore are carved with knitting patterns, one for each family. Drowned men are known by matching their jerseys to the slabs. One has been rubbed smooth, there being no men of that house left.
  - name: the Crannog
    tone: plain
    needs: [shore]
    never: [glacier]
    text: A round house stands on piles a stone's throw out in the lake. Its causeway lies just under the surface, with one bend in it.
    do: Finding the bend takes a pole or <check wis>. The house has a boat and dried fish, and nothing that hunts by scent can follow there.
  - name: the Other Castle
    tone: wondrous
    needs: [shore]
    never: [glacier]
    cast: {thing: valuable}
    text: The lake reflects a castle with all its flags flying. On the bank above there are only foundations, and divers find nothing but weed.
    do: Call from the bank at dusk, and a reflected porter lets down a reflected drawbridge. The first gift dropped on it sinks, and <thing> floats up in return. Later gifts only sink.
  - name: the Pleasure Barge
    tone: wry
    needs: [shore]
    never: [glacier]
    cast: {old: age}
    text: A marble ship, built by <old> for a seasick queen, stands at the lake's edge. The deck makes a fine dry camp.
    do: Whoever takes the marble helm is seasick at once, and never again.
  - name: the Old Shorelines
    tone: wry
    needs: [shore]
    never: [glacier, wet, islet]
    text: Five level terraces ring the lake like steps. Each has its own stranded jetty, built by people who thought the water had finished.
  - name: the Skimming Beach
    tone: wry
    needs: [shore]
    never: [glacier]
    cast: {thing: valuable}
    text: Every pebble on this strand is flat and round. A post far out in the lake marks the record, which is thirty-one.
    do: Beating the record takes <check dex> three times running. Something in the lake skims the stone back, with <thing> tied to it.
  - name: the Sword Shallows
    tone: plain
    needs: [shore]
    never: [glacier]
    text: An open stone hand rises from the shallows, above a heap of rusted swords. People who have done with killing throw theirs here, and one in twenty would still take an edge.
    do: Whoever throws in a weapon is no longer haunted by those it killed. Whoever takes one out dreams of its victims, and gets no rest on the first night of each week.
  - name: the Breathing Bay
    tone: wry
    needs: [shore]
    never: [glacier]
    text: The lake rises a foot and sinks again every quarter of an hour. Boats are left on long ropes, and campers learn to move their bedding.
  - name: the Fishers' Scaffold
    tone: plain
    needs: [shore]
    never: [glacier]
    cast: {town: settlement}
    text: A square net as big as a field hangs over the lake from a spidery crane. Two people walking up the beam can raise it.
    do: One haul feeds ten. On 1 in 6 it also brings up a drowned messenger, with a sealed tube for <town>.
  - name: the Warm Corner
    tone: wry
    needs: [shore]
    never: [glacier, wet]
    cast: {town: settlement}
    text: Hot springs rise in one cove, walled off with boulders. Bathers sit in it up to their chins and fish over the wall.
    do: The bathers know all the gossip of <town>, and share it with anyone who takes off their armour and gets in.
  - name: the Thin Shore
    tone: grim
    needs: [shore]
    never: [glacier, islet]
    text: A smooth beach of sand and dead reeds quivers at every ripple. A line of hoofprints goes out across it, and stops halfway.
    do: The beach is a floating crust over deep water, and the horse went through. Anyone in armour breaks it on 3 in 6, and must <save con> or drown as it closes.
  - name: the Moon Steps
    tone: wondrous
    needs: [shore]
    never: [glacier, islet]
    cast: {town: settlement}
    text: A round stone gate stands half in the lake, so that its reflection completes the circle. Oaths are sworn while rowing through.
    do: Whoever breaks an oath sworn here has no reflection until it is made good. All in <town> know the sign.
  - name: the Lily Pavement
    tone: plain
    climates: [temperate]
    needs: [shore]
    text: Water lilies cover a bay so thickly that moorhens never wet their feet. One dark lane through them shows where the deep water runs.
  - name: the Ice Shove
    tone: wry
    climates: [temperate, cold]
    needs: [shore]
    never: [glacier]
    text: Winter ice has shoved up a rampart of boulders along the lake, ten feet high. A boathouse sits on top, somewhat folded.
  - name: the Osprey Chimney
    tone: plain
    climates: [temperate, cold]
    needs: [shore]
    never: [glacier]
    text: The chimney of a drowned mill stands out in the lake, with a nest on top. Dropped fish can be gathered from the mill's roof, which lies just awash.
