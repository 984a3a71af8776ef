landmarks:
  - name: the Lemon Ants' Acre
    tone: wry
    where: [jungle]
    text: Only one kind of tree grows in this acre, evenly spaced on bare ground. Tiny ants poison every other seedling. They taste of lemon.
  - name: the Shy Crowns
    tone: wondrous
    where: [jungle]
    text: The treetops here stop a foot short of one another, so that the sky shows as a net of bright cracks. At night the stars run along them like rivers.
  - name: the Boiling Brook
    tone: grim
    where: [jungle]
    text: Steam hangs over a stream too hot to touch. Its banks are slick, and slope inward. Animals that misjudged the jump lie boiled white in a pool lower down.
    do: Jumping takes <check dex>; a fall deals <damage 2d6>. Felling a tree across takes an hour.
  - name: the Sprouted Stockade
    tone: plain
    where: [jungle]
    text: Every stake of an old fort has taken root. It is now a square of trees ninety feet high, too close to squeeze between, with a gate.
  - name: the Calling Tree
    tone: grim
    where: [jungle]
    cast: {town: settlement}
    text: Birds in one tree call for help in a child's voice, learnt from their parents and theirs before. Whoever it was has been dead a century. They copy any cry repeated for an hour.
    do: One bird has a second phrase, "under the split rock". The rock is near, and beneath it are the bones of the child, who was trapped there, and a locket bearing the name of a family in <town>.
  - name: the Blind Gate
    tone: grim
    where: [jungle]
    text: Two stone guards flank a gateway with their hands over their eyes. Milky sap drips from the tree above it, and blinds for a day anyone who looks up.
    do: The sap, gathered with eyes shut, makes 1d4 doses. Anyone who gets a dose in the face must <save dex> or be blind for a day.
  - name: the Bat Tents
    tone: plain
    where: [jungle]
    text: Every big leaf in a glade has been nibbled along the rib and folded down. Under each hangs a row of white bats like cotton bolls.
  - name: the Bursting Grove
    tone: wry
    where: [jungle]
    never: [islet]
    text: Spiked trees bear little pumpkins that explode when ripe, flinging seeds a hundred feet. Dented shields are left at each end for the use of passers-by.
    do: A ripe one, carried in wool and thrown, deals <damage 1d4> to all within ten feet. It goes off in the pack on 1 in 6 a day.
  - name: the Tarred Vine
    tone: wry
    where: [jungle]
    text: Links as thick as a thigh loop from tree to tree for half a mile. It is a vine, but someone has tarred part of it.
  - name: the High Hammock
    tone: wry
    where: [jungle]
    text: Sixty feet up hangs a hammock, slung between two saplings by someone who meant to come back for it. Orchids have the use of it now.
  - name: the Silent Acre
    tone: grim
    where: [jungle]
    text: No bird or insect enters one grove of smooth grey trees. The fruit is deadly, and lies perfect on the ground among small, clean skeletons.
    do: One fruit, pulped, poisons a meal for six, who must <save con> or take <damage 2d6>. A poisoner's servant is here with gloves and a basket on 1 in 6, and runs if seen.
  - name: the Frogs' Theatre
    tone: wry
    where: [jungle]
    text: Tiers of rotten balconies curve round a stage with a tree through it. The roof is gone, and the frogs begin at dusk.
  - name: the Peccary Wallow
    tone: plain
    where: [jungle]
    never: [islet]
    text: Generations of wild pigs have churned a clearing to grey soup. Each tree round it has pegs driven in at climbing height.
    do: The herd comes at dusk, sixty strong, and can be heard a turn ahead. Anyone still on the ground takes <damage 2d6>.
  - name: the Ghost Orchids
    tone: wondrous
    where: [jungle]
    text: White orchids open after dark all along one ravine, and shine like a lit street. A picked spray gives a candle's light for three nights, and draws every moth for a mile.
  - name: the Moth Curtain
    tone: wondrous
    where: [jungle]
    text: Wet white rock shines through the trees, and every night is covered by moths as broad as plates. By morning the ground is littered with wings.
  - name: the Leopard's Pantry
    tone: grim
    where: [savanna]
    never: [islet]
    cast: {town: settlement}
    text: Antelope skeletons dangle from the forks of a lone tree, hooves down. A herder's body hangs among them.
    do: The body has a purse of <coins 25>, and a charm that his family in <town> would know. The leopard returns at dusk.
  - name: the Burnt Refuge
    tone: plain
    where: [savanna]
    never: [islet]
    text: Grass fires have blackened every side of a flat granite outcrop, but never crossed the top. Hoofs and paws have worn one ramp to the summit.
    do: In a fire there is room for six people among the beasts, and nothing attacks until the flames have passed.
  - name: the Elephants' Avenue
    tone: wondrous
    where: [savanna]
    never: [islet]
    text: Swollen palms stand in a line from one horizon to the other. Elephants sowed them, on the way to somewhere they no longer go.
    do: Followed for a day, the line ends at a dry spring. Two hours' digging opens it, and within the month the elephants are back.
  - name: the Game Board Rock
    tone: plain
    where: [savanna]
    never: [islet]
    text: Rows of cups are ground into a slab under a fig, with pebbles in them. Each passing herder makes one move.
    do: Make a good move, with <check int>, and the next herders met will have heard of it, and share their milk and news.
  - name: the Giraffes' Hourglass
    tone: plain
    where: [savanna]
    never: [islet]
    text: Giraffes have browsed a great thorn tree to a wasp waist. The top, which they cannot reach, is thirty feet across and in flower.
  - name: the Lungfish Brickfield
    tone: wry
    where: [savanna]
    text: Mud from this dry pan makes good bricks, but some have fish asleep in them. One ruined hut is said to have swum away in the rains.
  - name: the Bee Fence
    tone: wry
    where: [savanna]
    never: [islet]
    text: Log hives hang on a rope round a deserted millet field. Touch the rope and they all swing. Elephant tracks approach it, and leave further apart.
    do: Anything pursuing the party can be led into the rope. It takes <damage 1d6> a round until it leaves, and so does anyone slow.
  - name: the Dry Season Grave
    tone: grim
    where: [savanna]
    never: [islet]
    text: Skeletons of antelope and lion lie mingled round a cracked pan, all facing inward. Elephants have dug one pit in the middle, and there is water at the bottom, an arm's length down.
