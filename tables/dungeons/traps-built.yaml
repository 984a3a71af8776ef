traps:
  - name: Bellows hinge
    tone: plain
    needs: [built, door]
    seen: Pleated leather joins the **<door>** to its frame. The floor for ten feet is blown clean.
    text: Opening it at any ordinary speed pumps a gale from the skirting. Every flame in the room goes out, lanterns too.
    avoid: Slit the leather, or take a turn to inch it open.
  - name: Falling door
    tone: wry
    needs: [built, door]
    seen: The hinges of the **<door>** are painted on. The floor before it has a door-shaped dent.
    text: Lifting the latch topples it. The opener must <save dex> or take <damage 1d6>. A chain winds it upright a turn later.
    avoid: Stand to one side and lift the latch with a stick.
  - name: Wrist catcher
    tone: grim
    needs: [built, door]
    seen: The handle of the **<door>** lies deep in a round hole. An arm bone hangs out.
    text: Gripping it shuts a cuff on the wrist. Getting free takes <thief locks>, or a flask of oil and <damage 1>.
    avoid: Work the handle with a hook.
  - name: Threshold pit
    tone: wry
    needs: [built, door]
    draw: [1 pit door hidden]
    seen: A **mat** before the <door> says WIPE YOUR FEET. It is nailed down along one edge only.
    text: Stepping on it drops a flap. <save dex> or fall ten feet for <damage 1d6>.
    avoid: Stride over it. The pit is three feet across.
  - name: Portcullis sill
    tone: plain
    never: [fort]
    needs: [built, door]
    seen: Square **sockets** cross the sill of the <door>, each holding a pinch of rust.
    text: The third person to tread on the sill drops a portcullis behind them, splitting the party. Raising it takes <term force>.
    avoid: Step over the sill, or prop the slot above.
  - name: Lime box
    tone: plain
    needs: [built, door]
    seen: The keyhole of the **<door>** is unusually large. White crust rims it.
    text: Leaning on the panel to look or listen puffs out quicklime. <save dex> or be blind for three turns. Water adds <damage 1>.
    avoid: Plug the hole. Oil cleans the eyes safely.
  - name: Crossbow behind the panel
    tone: plain
    never: [fort]
    needs: [built, door]
    seen: The wall opposite the **<door>** has a cluster of chips in it, all at belt height.
    text: Turning the ring looses a bolt through a knothole. <save dex> or take <damage 1d6>. Five bolts remain in the hopper.
    avoid: Cover the knothole with a shield, or turn the ring lying down.
  - name: Lintel cistern
    tone: wry
    never: [sewer]
    needs: [built, door]
    seen: Green slime beards the top of the **<door>**, and a ballcock chain runs to its latch.
    text: Opening it dumps forty gallons. Flames within ten feet die, and the opener's torches and tinder are useless for six turns.
    avoid: Unhook the chain, holding it taut, and tie it off.
  - name: Lodestone frame
    tone: plain
    needs: [built, door]
    seen: Nails, buckles and a helmet cling to the black **frame** of the <door>.
    text: Anyone passing in metal armour must <save str> or be pinned until unbuckled. Each drawn blade takes <check str> to pull off.
    avoid: Slide iron through along the floor, where the frame is wood.
  - name: Birdlime handle
    tone: wry
    needs: [built, door]
    seen: The pull bar of the **<door>** shines wetly. A glove is holding it.
    text: A hand that grips it sticks fast. Tearing free does <damage 1>, and that hand can hold no weapon for a day.
    avoid: Pull the glove. Wine or spirits loosen the glue in a turn.
  - name: Shrieking hinge
    tone: wry
    needs: [built, door]
    seen: A tin **trumpet** is fixed to the top hinge of the <door>, its mouth towards the ceiling.
    text: Opening the door drags a rosined wire through it. The howl raises the alarm, and all here are deaf for a turn.
    avoid: Grease the wire, or put a sock in it.
  - name: Lamplighter's rest
    tone: plain
    needs: [built, door]
    seen: The **<door>** has two handles, far apart. Beside it is a lamp shelf, ringed with broken glass.
    text: Turning both handles slams the shelf up against a stone hood, crushing whatever light was set there.
    avoid: Put the lamp on the floor, or take a handle each.
  - name: Pushing door
    tone: plain
    needs: [built, door]
    seen: Iron **spikes** stud the wall beside the <door>, just where it would swing to.
    text: The door is sprung like a bow. Whoever lifts its latch must <save dex> or be swept onto the spikes for <damage 1d6>.
    avoid: Lift the latch with a pole.
  - name: Candle snuffer
    tone: wry
    needs: [built]
    seen: A brass **cone** as big as a hayrick hangs overhead from a strap of wax-soaked linen.
    text: A flame carried beneath softens the strap. The bearer must <save dex> or be shut under it, light and all. Lifting it takes <term force>.
    avoid: Carry lights round by the walls.
  - name: Heat valves
    tone: plain
    needs: [built]
    seen: Copper **roses** dot the ceiling, each stopped with wax. The floor has a tidemark.
    text: A torch that stays a full turn melts the wax. Rain falls for an hour, drowning open flames and spoiling loose papers.
    avoid: Keep torches at knee height, or use a lantern.
  - name: Glint shooter
    tone: wondrous
    needs: [built]
    seen: A crystal **eye** in the <wall> swivels after the light. Three holed lanterns lie below it.
    text: It fires a slingstone at any light within ten feet. The bearer must <save dex> or the light is smashed.
    avoid: Hood the light, or cover the eye.
  - name: Flour loft
    tone: plain
    needs: [built]
    seen: A sagging **canvas** is stretched across the ceiling, sifting flour. A cord runs down to ankle height.
    text: Tripping the cord fills the air. Unless every flame is doused at once, all here must <save dex> or take <damage 1d6>.
    avoid: Step over the cord. The dust settles in a turn.
  - name: Poppy torches
    tone: plain
    needs: [built]
    seen: Four fresh **torches** wait in brackets on the <wall>. Their heads smell of poppies.
    text: One that is lit burns for a turn, then its bearer must <save con> or sleep for an hour, dropping it.
    avoid: Leave them, or light one and leave it for an enemy.
  - name: Soot flue
    tone: wry
    needs: [built]
    seen: A **pull chain** hangs from a ceiling hatch. Black footprints lead away from it, bumping into things.
    text: Pulling it drops a chimneyful of soot. Flames die, lantern panes need a turn's cleaning, and everyone leaves tracks until washed.
    avoid: Leave it, or pull it from outside with a cord.
  - name: Oil thief
    tone: wry
    needs: [built]
    seen: A **tap** on the <wall> is marked LAMP OIL, TAKE FREELY. The drips below it have not stained.
    text: It gives one spoonful of oil, then yellow water. A lantern filled here dies three turns later and needs a new wick.
    avoid: Try a second spoonful on a rag.
  - name: Scything beam
    tone: plain
    needs: [built]
    never: [small]
    seen: A curved **scratch** crosses the floor. The cobwebs overhead stop along the same line.
    text: Treading on a raised stone beside it swings a bladed beam. <save dex> or take <damage 1d6>. It swings for a turn.
    avoid: Set it off with a pole, and cross behind the stroke.
  - name: Painted floor
    tone: plain
    needs: [built]
    never: [small]
    draw: [1 pit scattered hidden]
    seen: One patch of **paving** ripples slightly when anyone walks past.
    text: It is painted sailcloth over a ten-foot drop. <save dex> or take <damage 1d6> and land tangled in it.
    avoid: Go round. Cut free, the cloth will hide another hole.
  - name: Honest pit
    tone: wry
    needs: [built, large]
    draw: [1 pit scattered]
    seen: A purse lies halfway along a plank over an open **pit**. There is sawdust at the bottom.
    text: The plank is sawn nearly through. Whoever goes out on it falls ten feet for <damage 1d6>. The purse holds <coins 12>.
    avoid: Draw the plank in, gently.
  - name: Crying wall
    tone: grim
    needs: [built]
    seen: A child's sobbing comes from an arm-sized **gap** in the <wall>. It repeats exactly. The sill is stained brown.
    text: The sobbing is a reed and a draught. Reaching in drops a blade. <save dex> or take <damage 1d6> and lose that hand's use for a day.
    avoid: Probe with a stick, which it cuts in two.
  - name: Dart frieze
    tone: plain
    needs: [built]
    seen: Carved **pipers** line the <wall>, cheeks full. Feathered splinters litter the red tiles before them.
    text: Each red tile fires a dart. <save con> or one leg goes dead for three turns, halving the victim's pace.
    avoid: Walk on the grey tiles, or crawl below the pipes.
  - name: Dropped cage
    tone: wry
    needs: [built]
    never: [small]
    seen: A fat **purse** lies in the exact middle of a square of dents in the floor.
    text: Lifting it drops a cage, with a crash that calls for an exploration roll. Raising that takes <term force>. The purse holds washers.
    avoid: Hook the purse from six feet away.
  - name: Descending ceiling
    tone: grim
    needs: [built, small]
    seen: The walls are scored from top to bottom. A crushed **helmet** lies in a wide brown stain.
    text: The weight of three people starts the ceiling down. Anyone still here after three rounds takes <damage 2d6>. It rises in a turn.
    avoid: Enter two at a time, or stand a crowbar upright.
  - name: Thief's brand
    tone: grim
    needs: [built]
    seen: A small **strongbox** is bolted to the <wall>. Its handle is shaped like a T, and has skin on it.
    text: Lifting the lid heats the handle white. The opener takes <damage 1>, and is branded a thief. Merchants charge them double. Inside are <coins 25>.
    avoid: Raise the lid with a hook.
  - name: Aniseed spray
    tone: wry
    needs: [built]
    seen: A **nozzle** pokes from the <wall> above a tilted flag. The stone around it has been licked smooth.
    text: The flag squirts whoever treads on it with aniseed and dripping. Until they bathe, beasts attack them first and follow their trail.
    avoid: Press it with a pole, and bottle the bait.
  - name: Ankle holes
    tone: plain
    needs: [built]
    seen: A boot stands upright in the floor, sunk to the shin among **tiles** of grey clay.
    text: The clay tiles break over holes lined with downward spikes. <save dex> or be held. Pulling out does <damage 1d6>; digging takes a turn.
    avoid: Tap ahead. The clay ones sound dull.
  - name: Turntable
    tone: plain
    needs: [built]
    never: [small]
    seen: A hairline **circle** takes in most of the floor. Old footprints break off at its edge.
    text: Weight at its centre spins it for three rounds. Flames blow out, and each rider must <save dex> or fling away whatever is in hand.
    avoid: Keep to the walls, or wedge the crack.
  - name: Singing boards
    tone: plain
    needs: [built]
    seen: This floor alone is **planked**. Two rows of nail heads have been polished by stockinged feet.
    text: Each plank chirps like a finch when trodden on. Crossing calls for an exploration roll, and nothing next door can be surprised.
    avoid: Walk on the nail heads, over the joists.
  - name: Wire at the throat
    tone: plain
    needs: [built]
    never: [small]
    seen: Half a bat lies on the floor, under a level **line of drops** hanging in mid-air.
    text: A fine wire is strung five feet up. Walking into it does <damage 1>; running, <damage 2d6>.
    avoid: Duck, and remember it when being chased.
  - name: Tipping bench
    tone: grim
    needs: [built]
    draw: [1 bench wall]
    seen: A cushioned **bench** on the <drawn.wall> has an axle at each end, and no dust.
    text: It flips a sitter backwards into a cell the size of a coffin, and latches. The air lasts three turns.
    avoid: Sit elsewhere. The left armrest lifts the latch.
  - name: Keystone prop
    tone: plain
    needs: [built]
    seen: One **prop** holds up a bulge in the vault. A good lantern is chained to it.
    text: Tugging the lantern pulls out the prop. All within ten feet must <save dex> or take <damage 1d6>. The lantern is crushed.
    avoid: Open the chain's link with pliers while a friend steadies the prop.
  - name: Pack hooks
    tone: plain
    needs: [built]
    seen: Barbed **hooks** dangle on cords at shoulder height. Several rotted knapsacks hang against the ceiling.
    text: A snagged hook trips its counterweight. Anyone brushing through must <save dex> or have their pack hauled fifteen feet up.
    avoid: Go on hands and knees, pushing packs ahead.
  - name: Vitriol gutter
    tone: plain
    needs: [built]
    seen: A glass **gutter** crosses the ceiling, balanced on a wire. The floor below is pitted like pumice.
    text: Anything over six feet tall, such as a pole or raised torch, tips it. <save dex> or take <damage 1> and lose the thing carried.
    avoid: Carry everything low. Bottled, there are two flasks of acid.
  - name: Quicksilver fumes
    tone: plain
    needs: [built]
    seen: Bright **beads** run in the floor cracks, which are warm. Scratched initials grow shakier along the wall.
    text: Anyone who spends a full turn here must <save con> or tremble until they next sleep, with <term disadvantage> on shooting and delicate work.
    avoid: Be quick, or breathe through charcoal in a rag.
  - name: Saluting armour
    tone: wry
    needs: [built]
    draw: [1 statue wall]
    seen: An iron **sentry** holds its halberd high. Its other hand touches its brow. The floor is notched.
    text: It chops at whoever passes within ten feet, who must <save dex> or take <damage 1d6>. It takes a round to wind back.
    avoid: Return the salute, or pass while it rewinds.
  - name: Boar snout
    tone: plain
    needs: [built]
    seen: A bronze **boar's head** on the <wall> has a tiny blue flame in one nostril.
    text: Crossing the scorched strip before it draws a ten-foot jet. <save dex> or take <damage 1d6>, and carried oil catches.
    avoid: Pinch out the flame, and it only sprays oil.
  - name: Larded slope
    tone: wry
    needs: [built]
    never: [small]
    draw: [1 grate scattered]
    seen: The floor dips towards a wide **grating**, and gleams with lard. Fingernail scratches run downhill.
    text: Anyone on the slope must <save dex> or slide. The bars stop a person, but whatever was in their hands drops forty feet.
    avoid: Scatter grit, or cross with hands empty.
  - name: Kneeling stone
    tone: plain
    needs: [built]
    seen: A ring glints in a **slot** at the foot of the <wall>. The flagstone before it is cracked in a star.
    text: Drawing out the ring (<coins 20>) drops a stone ball from the vault. Whoever kneels there must <save dex> or take <damage 1d6>.
    avoid: Hook the ring from one side.
  - name: Rolling millstone
    tone: plain
    needs: [built, large]
    seen: A **millstone** stands on edge atop a ramp, chocked with a silver candlestick.
    text: Taking the candlestick (<coins 30>) sends it across the room. Those in line must <save dex> or take <damage 2d6>.
    avoid: Chock it with something else first, or save it for an enemy.
  - name: Sleeping draught
    tone: plain
    needs: [built]
    seen: Glass **bulbs** are set among the cobbles like eggs. A skeleton lies curled by a broken one.
    text: Anyone crossing in haste or darkness breaks one. All within ten feet must <save con> or sleep until hurt.
    avoid: Go slowly with a light. Two bulbs can be dug out whole.
  - name: Net in the dust
    tone: plain
    needs: [built]
    seen: The dust lies in a **diamond pattern**. A rope climbs from each corner of it.
    text: Two people on it at once are hauled twelve feet up in a net, with their burning lights. Cutting out means a fall for <damage 1d6>.
    avoid: Cross singly, or cut the ropes and keep the net.
