landmarks:
  - name: the Chain of Tolls
    tone: plain
    needs: [river]
    never: [glacier, road]
    text: A chain with links as long as a man sags across <river> between two stumps of tower. The nimble use it as a footbridge.
    do: Crossing takes <check dex>. The windlass in the far stump still works, and will stop any boat.
  - name: the Seven Piers
    tone: wondrous
    needs: [river]
    never: [glacier, road]
    cast: {old: age}
    text: A bridge of <old> has lost every arch but kept its seven piers, and in river mist the tread of a crowd goes over from one to the next.
    do: In mist, walkers who keep step with the crowd cross dry. Anyone who looks down must <save wis> or fall.
  - name: the Hunger Stone
    tone: grim
    needs: [river]
    never: [glacier]
    cast: {town: settlement}
    text: Droughts are carved down the side of a boulder in the riverbed, each at the level the water fell to. Beside the lowest are sixty names, and the words WE ATE THE SEED.
    do: A diver finds one mark lower still, dated next summer, with the name of <town>. A seer cut it, and her forecasts have all come true. Warned, the place could store grain in time.
  - name: the Noose
    tone: wry
    needs: [river]
    never: [glacier, mountains]
    text: The river makes a loop three miles round and returns within fifty paces of itself. Boatmen drop their passengers at the neck for a rest.
  - name: the Groaning Wheel
    tone: wry
    needs: [river]
    never: [glacier]
    text: A waterwheel sixty feet high lifts pots to a broken channel and pours them on the ground. It gives a free ride and a good shower.
    do: A rider can step off at the top into the channel, where sixty years of pots have dropped <coins 20> and a live pike.
  - name: the Two Colours
    tone: wondrous
    needs: [river]
    never: [glacier]
    text: A milk-white spring enters <river> and runs beside the darker water for a mile without mixing, with white fish in the one and black in the other.
  - name: the Bride Stone
    tone: grim
    needs: [river]
    never: [glacier]
    text: Steps lead down to a stone chair under the water, where a girl was once drowned each spring as the river's bride. Dolls are tied there now. Beside it lies the only slack water on a dangerous reach.
    do: The river speaks to whoever sits in the chair, and will grant one safe passage by boat. In return it wants a life within the year, and tries to drown the sitter at every crossing until it has one.
  - name: the Stride
    tone: grim
    needs: [river]
    never: [glacier, wet, road]
    cast: {thing: valuable}
    text: The whole river turns on its side to pass through a slot six feet wide. Both lips are mossy, and whoever misses the jump is never seen again.
    do: The jump takes <check dex>. A weighted line let down sixty feet brings up the rags of the drowned and, once, <thing>.
  - name: the Stranded Barge
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {town: settlement}
    text: A grain barge sits on top of a rock thirty feet above the water, where a flood left it. Its cabin is dry and its rudder swings.
    do: Rollers, ropes and a day's work would launch her. She carries ten, and her owner in <town> has given her up.
  - name: the Washers' Slabs
    tone: wry
    needs: [river, settled]
    never: [glacier]
    cast: {old: age}
    text: Twenty sloping stones line the bank, worn hollow by laundry. They are tombstones of <old>, and print faint epitaphs on the sheets.
  - name: the Standing Wave
    tone: wondrous
    needs: [river, settled]
    never: [glacier]
    text: A smooth hump of water eight feet high stands in the channel and never breaks. Leaves from trees that grow nowhere upstream circle in its crest.
  - name: the Drowned Colossus
    tone: wondrous
    needs: [river]
    never: [glacier, road]
    cast: {old: age}
    text: A stone figure of <old>, ninety feet long, lies across <river> with the water pouring over its neck. One can cross dry from elbow to elbow.
  - name: the Potholes
    tone: plain
    needs: [river]
    never: [glacier, wet]
    text: The river has drilled its rocky bank full of smooth round tubs. Floods stock them with fish, and the sun warms them for bathing.
  - name: the Dry Bridge
    tone: wry
    needs: [river]
    never: [glacier, road]
    text: A splendid five-arched bridge stands two hundred yards from <river>, which moved the year it was finished. Travellers camp under the arches.
  - name: the Rope Scars
    tone: wry
    needs: [river]
    never: [glacier]
    text: An iron-hard rock at a bend is grooved a foot deep by tow ropes. The haulers' song is cut above it, with the worst verse chiselled out.
  - name: the Wicker Weir
    tone: plain
    needs: [river]
    never: [glacier]
    text: A fish weir points downstream like an arrowhead, older than any village. The first fish in the basket belongs to whoever is passing.
  - name: the Backwater Hoard
    tone: wry
    needs: [river]
    never: [glacier]
    text: Much that falls in <river> ends up circling in one wide eddy. A long hook is provided, and there is generally a bucket and a hat.
    do: Each cast of the hook brings a bucket, a hat or, on 1 in 6, whatever the party last lost upstream.
  - name: the Talking Ford
    tone: wry
    needs: [river]
    never: [glacier, road]
    text: Pebbles in the shallows chatter in something very like speech. They say "Left a bit" to waders, and are right.
    do: Waders who thank them are told who crossed last. Waders who argue are told "Right a bit".
  - name: the Boat Mill
    tone: wry
    needs: [river]
    never: [glacier]
    text: A mill floats between two hulls, chained to a rock in midstream. Its stones are gone, and the wheel now turns a spit.
  - name: the Ferryman's Hand
    tone: plain
    needs: [river]
    never: [glacier, road]
    text: Carved fingers rise from the current, as tall as a man. While the wrist shows, <river> can be waded here. When the thumb is under, it will drown a horse.
  - name: the Bridge of Doors
    tone: wry
    needs: [river]
    never: [glacier, road]
    cast: {old: age}
    text: A footbridge is built from the doors of a town abandoned in <old.fall>. It is thought polite to use each knocker in passing.
  - name: the Swallow Bank
    tone: plain
    needs: [river]
    never: [glacier, cold, wet]
    text: A cliff of sand at a bend is pricked with five thousand nest holes. Slices of it fall without warning, so boats hug the other side.
  - name: the Peace Island
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {band: faction}
    text: A stone pavilion stands on an islet exactly in midstream, with a door facing each bank. An iron grille runs down the middle of the table.
    do: A bell hangs here. Ring it, and an envoy of <band> comes within a day to parley. They have never broken a truce made at this table.
  - name: the Giant's Stepping Stones
    tone: wry
    needs: [river]
    never: [glacier, road]
    text: Five square blocks cross <river>, each twenty feet from the next. Ordinary people have filled the gaps with planks.
  - name: the Curtain
    tone: plain
    where: [high]
    needs: [river]
    never: [road]
    text: The river drops sixty feet in one unbroken sheet. A path runs behind it, from one bank to the other.
  - name: the Swallowed Mile
    tone: wry
    where: [high]
    needs: [river]
    text: The river runs into a cave and comes out a mile on. A painted gauge at the mouth shows whether a boatman should duck or pray.
  - name: the Rainbow Kettle
    tone: wondrous
    where: [high]
    needs: [river]
    text: A waterfall plunges into a round pit and fills it with spray. A rainbow stands there all day, and a white one under the moon.
    do: Whoever swims through the white bow, with <check str>, shines faintly until dawn, and no spirit will touch them.
  - name: the Hanging Boats
    tone: grim
    where: [high]
    needs: [river]
    text: Wrecked boats are hung along the gorge wall, a hundred yards above the rapids. Each is painted with the number that it carried, and the number that was found.
  - name: the Salmon Stair
    tone: wry
    climates: [temperate, cold]
    needs: [river]
    never: [glacier]
    cast: {old: age}
    text: <old> built a marble staircase in the river for the use of salmon, with landings and a handrail. In autumn it can be fished with a hat.
  - name: the Weeping Gate
    tone: wry
    climates: [temperate]
    needs: [river]
    never: [mountains]
    text: Two willows meet across <river> and trail to the water. Boats push through the curtain, and couples take a long time about it.
  - name: the Cress Beds
    tone: plain
    climates: [temperate]
    needs: [river]
    never: [mountains]
    text: Springs along the bank feed an acre of watercress in stone trays. A slate asks pickers to cut, not pull, and to keep their horses downstream.
  - name: the Hanging Nets
    tone: grim
    where: [wooded]
    climates: [temperate, cold]
    needs: [river]
    text: Iron nets are slung across <river> from tree to tree, down to the bed. They were hung to catch raiders' boats. The drowned raiders were never cleared from them, and the eels are as thick as a leg.
    do: A boat that runs into the nets capsizes. Unhooking one end takes an hour, and brings up bones and 1d4 sound axes.
  - name: the Kingfisher Posts
    tone: plain
    climates: [temperate]
    needs: [river]
    never: [road]
    text: Thirty black piles cross <river> where a bridge once burned. Each has its kingfisher, and they all leave when someone is coming along the bank.
  - name: the Clapper
    tone: wry
    climates: [temperate, cold]
    needs: [river]
    never: [glacier, wet, road]
    text: Six granite slabs on boulder piers make a bridge without mortar or rail. Each is chained to the bank, because floods like to borrow them.
  - name: the Silent Weir
    tone: grim
    climates: [temperate]
    needs: [river]
    never: [mountains]
    text: Smooth as a table, <river> slides over a sunken wall with hardly a sound. The churning water below holds whatever it catches, and the same tree trunk has been turning there for years.
    do: A swimmer must <save con> each round until roped out. A strongbox is chained to the trunk, holding <coins 70>.
  - name: the Ice Scar Oak
    tone: wry
    climates: [temperate]
    needs: [river]
    never: [mountains]
    text: An oak on the bank is barked to twenty feet by floes. A rowing boat is kept tied to an upper branch, in readiness.
  - name: the Pearl Heap
    tone: plain
    climates: [temperate, cold]
    needs: [river]
    never: [glacier]
    text: A bank of opened mussel shells shines blue along a shallow reach. One in ten thousand held a pearl, and the easy beds are fished out.
    do: One bed is left, in the fast water. A day's diving takes <check con>, and finds a pearl worth <coins 25> on 1 in 6.
  - name: the Candle Reach
    tone: wondrous
    climates: [temperate]
    needs: [river]
    never: [mountains]
    text: Little boats of bark, each with a stub of candle, jam a backwater of <river> in thousands. Mourners launch them upstream, and a sackful of the wax can be gathered in an hour.
    do: Launch one, lit, with a question for someone dead. It sails upstream for yes, and downstream for no. Each of the dead answers once.
  - name: the Osier Spire
    tone: wry
    climates: [temperate]
    needs: [river, settled]
    never: [mountains]
    text: Living willows on an island have been woven into a nave and spire. It grows a yard a year, and the congregation brings shears.
