landmarks:
  - name: the Hanging Mule
    tone: wry
    where: [glacier]
    never: [islet]
    text: Twenty feet down in clear ice, a mule stands upside down with its load still roped. Guides judge the glacier's speed by visiting it.
  - name: the Frozen Flight
    tone: wondrous
    where: [glacier]
    text: Geese hang in the ice in one long skein, wings spread, a yard below the surface. Each spring the whole skein is found a little further north.
    do: An hour's chipping frees one. Warmed inside a coat, it wakes, and flies straight for the nearest open water.
  - name: the Returning Wall
    tone: grim
    where: [glacier]
    never: [islet]
    cast: {town: settlement}
    text: The ice gives up its dead at one dripping cliff, sixty years after they fall. They come out young, and a shelf has been cut to lay them on until their grandchildren come.
    do: A young man lies on the shelf now, with a ring on a cord. His betrothed is eighty now, lives in <town>, and has always believed that he ran away.
  - name: the Black Window
    tone: plain
    where: [glacier]
    text: Wind has swept a frozen pool so clear that the rocks show two hundred feet down. It is as slick as oil, and tilts towards a crevasse. Ash has been strewn round the high side.
  - name: the Knocking Crevasse
    tone: grim
    where: [glacier]
    cast: {thing: valuable}
    text: A slow knocking comes up from one narrow crevasse, day and night. An iron peg at the lip holds a stub of rope.
    do: Sixty feet down, meltwater swings a dead climber's boot against the wall. His partner cut the rope to save himself. The body still carries <thing>.
  - name: the Black Threads
    tone: plain
    where: [glacier]
    text: At dusk, millions of worms like snipped thread rise out of the snow. They melt if held in the hand. Snow buntings come down to feed on them.
    do: The worms live only in solid ice. At dusk, any strip of snow that stays white is the roof of a crevasse.
  - name: the Priests' Limit
    tone: wry
    where: [glacier]
    never: [islet]
    cast: {town: settlement}
    text: Iron staffs mark where successive priests ordered the ice to stop. It has collected all nine, and carries them along in a row.
    do: Command the ice to stop, and plant a staff. It does, for a day, to the lasting fury of the priests in <town>.
  - name: the Fizzing Shelf
    tone: wondrous
    where: [glacier]
    text: Ice from this ledge is so packed with old air that it crackles and spits in a cup. The air smells of ferns.
    do: Melt a block in a closed tent, and breathe the air of the world's morning. It does instead of a night's sleep, once a week.
  - name: the Quill Knoll
    tone: wry
    where: [tundra]
    text: Centuries of moulting swans have manured one knoll to a violent green. Drifts of quills lie round it, enough for every clerk alive.
  - name: the Driftwood Hall
    tone: plain
    where: [tundra]
    never: [islet]
    text: In a land with no trees stands a hall pieced from scraps, none longer than an arm. Each was carried here as somebody's wedding gift.
  - name: the One Rut
    tone: wry
    where: [tundra]
    never: [islet]
    text: Somebody drove a cart across the moss two hundred years ago. The tracks are still sharp, including the place where it turned round.
  - name: the Fox Tenement
    tone: plain
    where: [tundra]
    text: Ninety burrows riddle a sandy bank, the only diggable ground for miles. Flowers grow thickly among the bones at each mouth.
    do: The foxes drag home scraps from every camp and corpse for miles. An hour's search finds 1d6 buckles and coins, and shows whether anyone has died nearby this month.
  - name: the Musk Ox Ring
    tone: grim
    where: [tundra]
    text: Fourteen horned skeletons stand shoulder to shoulder in the peat, facing outwards, round one small one that they kept safe until it starved.
  - name: the Biting Mile
    tone: plain
    where: [tundra]
    never: [islet]
    text: Posts mark both ends of a hollow where the summer gnats can kill a calf. Veils hang on each post, to be left at the other.
  - name: the Sliding Hill
    tone: wry
    where: [tundra]
    text: The turf of a whole slope is slipping off in folds, like a stocking. Boundary stones that began in a line now spell a loose S.
  - name: the Lamp Woman
    tone: wondrous
    where: [tundra]
    text: Seal oil has been poured over a squat stone figure for so long that she will take a light. Lost travellers may burn her for one night.
    do: Lit, she burns until dawn in any blizzard, and herders come within 1d6 hours. The debt is a skin of oil, paid in person.
  - name: the Calendar Pegs
    tone: grim
    where: [tundra]
    text: Sixty bone pegs stand in a drilled slab, where a stranded crew counted off the days without sun. Their graves lie in a row beside it.
    do: The last man to die lies unburied behind the slab, with a good lamp and a log that names the captain who marooned them.
  - name: the Leaking Lake
    tone: plain
    where: [tundra]
    never: [islet]
    text: The frost under a pond gave way, and it drained in a night. Its round bed is now a hay meadow, with a boat in the middle.
  - name: the Cache Pole
    tone: plain
    where: [glacier]
    text: A black flag on a ten-foot pole marks a pit in the snow, lidded with a sledge.
    do: The pit holds a week's food for four, and lamp oil. A note says that a party out on the ice is counting on it for their return.
