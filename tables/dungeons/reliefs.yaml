# What a ledge, a chasm or a sunken floor does. The plan has already drawn it, with its steps or bridge.
reliefs:
  # Ledges
  - id: archers-ledge
    tone: plain
    kind: ledge
    needs: [built]
    seen: Steps climb to a **gallery** along the <wall>, behind a notched parapet.
    text: Ten feet up. Missiles from the floor have <term disadvantage>, and one fighter can hold the steps. Nobody up there can see the ground directly beneath.
  - id: stacked-stones
    tone: plain
    kind: ledge
    seen: Stones as big as heads are lined up on a **ledge** along the <wall>.
    text: Twelve feet up, by narrow steps. There are eight stones. Anyone under one that is pushed must <save dex> or take <damage 1d6>.
  - id: propped-loft
    tone: plain
    kind: ledge
    look: timber
    seen: A plank **loft** runs along the <wall>, on one badly bowed prop.
    text: Ten feet up, and out of reach of swords. Knocking out the prop takes <check str>, and drops it for <damage 1d6> to all on or under it.
  - id: undercut-shelf
    tone: plain
    kind: ledge
    needs: [natural]
    seen: Footholds lead up to a deep, dry **shelf** in the <wall>.
    text: Fifteen feet up, and the climb needs both hands. Anyone lying flat there is unseen from below. Wanderers pass by a party that rests there without light.
  - id: clay-bank
    tone: plain
    kind: ledge
    seen: A **bank** of wet clay lines the <wall>, with steps kicked into one end.
    text: Eight feet high. Anyone who charges it slides back and falls. Sliding down it on purpose gives <term advantage> on the blow at the bottom.
  - id: last-refuge
    tone: grim
    kind: ledge
    seen: Claw marks cover the face of a **ledge** on the <wall>, and stop just short of the top.
    text: Twelve feet up. The steps to it are too steep for anything on four legs. On top lies someone who fled up them and starved, beside a row of tally marks.
  - id: hanging-stage
    tone: grim
    never: [idea]
    kind: ledge
    look: timber
    seen: Four nooses are tied to the rail of a **staging** along the <wall>.
    text: Ten feet up. A noose dropped on someone below hits as a missile. The victim must <save str> or be hoisted, and chokes for <damage 1> a round.
  - id: bone-terrace
    tone: grim
    never: [idea]
    kind: ledge
    seen: A **terrace** along the <wall> is built of thigh bones, steps and all.
    text: Eight feet high. Nobody crosses it quietly. Pulling out the one black bone collapses it, and buries all on or beside it to the waist for three rounds.
  - id: above-the-fumes
    tone: grim
    never: [idea]
    kind: ledge
    seen: Dead rats litter the floor. Living ones crowd a **ledge** on the <wall>.
    text: Six feet up. Bad air lies at knee height. Newcomers who fall or lie down on the floor must <save con> or faint until lifted. The ledge is safe.
  - id: unseen-choir
    tone: wondrous
    never: [idea]
    kind: ledge
    seen: The **ledge** along the <wall> is worn into hollows, as if by rows of kneeling people.
    text: Ten feet up. A word spoken there sounds from any spot in the room that the speaker looks at, in a hundred voices.
  - id: slow-ledge
    tone: wondrous
    never: [idea]
    kind: ledge
    seen: Dust spills from a high **ledge** on the <wall>, and falls as slowly as snow.
    text: Twenty feet up, by steep steps. Whoever leaps from it drifts for two rounds, and lands anywhere in the room. Arrows shot from it drift too.
  - id: old-shore
    tone: wondrous
    never: [idea]
    kind: ledge
    seen: A **shelf** along the <wall> is crusted with shells. The sound of surf comes and goes beneath it.
    text: Eight feet up. Every third round an unseen wave sweeps the floor. All who are not on the shelf, or holding on, must <save str> or fall.
  - id: ledge-of-noon
    tone: wondrous
    never: [idea]
    kind: ledge
    seen: Grass grows on a **ledge** along the <wall>, in sunlight that comes from nowhere.
    text: Ten feet up. It is true daylight there, which the undead will not enter. Those in it cannot see into the rest of the room.
  - id: speakers-platform
    tone: wry
    never: [idea]
    kind: ledge
    look: timber
    seen: A **platform** on the <wall> is spattered with very old vegetables.
    text: Six feet up. Whoever makes a speech from it draws every missile in the room, from friend and foe, until they stop for breath.
  - id: best-seats
    tone: wry
    never: [idea]
    kind: ledge
    needs: [built]
    seen: A **balcony** on the <wall> has a velvet rope across its steps, and a heap of cushions.
    text: Twelve feet up. A fight below, watched from here for a round, gives <term advantage> on the watcher's next attack. The cushions make the jump down harmless.
  - id: uneven-steps
    tone: wry
    kind: ledge
    seen: Steps go up to a **ledge** on the <wall>. Teeth lie about the bottom one.
    text: Ten feet up. The fifth step is two inches taller than the rest. Anyone who runs up without knowing falls off, for <damage 1>.
  - id: rubble-ramp
    tone: plain
    kind: ledge
    seen: Fallen stone has made a **bank** along the <wall>, with rough steps at one end.
    text: Six feet high. Those on top strike down with <term advantage>, and have all the stones that they can throw. Climbing the face takes a round.
  - id: low-shelf
    tone: plain
    kind: ledge
    seen: A **ledge** runs along the <wall>, close under the roof.
    text: There is only room to crawl. Nothing bigger than a person can get in, and nobody in it can swing more than a dagger.

  # Chasms
  - id: rope-bridge
    tone: plain
    kind: chasm
    look: timber
    seen: A **bridge** of rope and slats sags over a chasm.
    text: Thirty feet deep, for <damage 3d6>. Those on the bridge fight with <term disadvantage>. Two blows cut it. The gap can be jumped at a run, with <check dex>.
  - id: stone-rib
    tone: plain
    kind: chasm
    seen: The floor has split from wall to wall. A **span** of stone, two feet wide, crosses the gap.
    text: Single file, so one can hold it against any number. Anyone hit on it must <save dex> or fall twenty feet, for <damage 2d6>. The sides can be climbed.
  - id: draw-plank
    tone: plain
    kind: chasm
    look: timber
    seen: A **gangplank** with rope handles lies over a deep cleft.
    text: Two people can pull it to either side in a round, or carry it off. Without it, the jump takes <check dex>, and the fall does <damage 2d6>.
  - id: updraught
    tone: plain
    kind: chasm
    seen: Wind roars up out of a **rift**, on both sides of a low stone bridge.
    text: It puts out bare flames on the bridge, and turns aside arrows shot across. The fall is forty feet, for <damage 4d6>, or half that with a cloak spread.
  - id: cracked-arch
    tone: plain
    kind: chasm
    needs: [built]
    seen: A brick **arch** crosses a gulf in the floor. Mortar trickles from its crown.
    text: It bears one person. Under two, or anything bigger, it groans for a round and then drops twenty feet, for <damage 2d6>. The rubble makes a slow way across.
  - id: hands-below
    tone: grim
    never: [idea]
    kind: chasm
    seen: A bridge with no rail crosses a **trench**. Its edges are fringed with grey fingers.
    text: The fingers clutch at anyone who stops on the bridge or brink, who must <save str> or be pulled down ten feet and held. They let go for meat.
  - id: coffin-lids
    tone: grim
    never: [idea]
    kind: chasm
    look: timber
    seen: A **bridge** of coffin lids crosses a chasm. All but one lie name upwards.
    text: The odd lid pivots. Whoever treads on it must <save dex> or fall twenty feet, for <damage 2d6>. Those who live here step over it, unless they are hurried.
  - id: voice-below
    tone: grim
    never: [idea]
    kind: chasm
    seen: A stone bridge crosses a black **gulf**. Far down, someone is hoarsely asking for a rope.
    text: Any rope let down is pulled with the strength of an ox, and its holder must <save str> or let go. Nothing that falls in comes back.
  - id: gut-bridge
    tone: grim
    kind: chasm
    look: timber
    seen: A **footbridge**, lashed with greasy sinew, hangs over a cleft full of stakes.
    text: A torch burns it through in one round. The fall does <damage 2d6>. Picking a way across the bottom takes a turn, among those who fell before.
  - id: starry-gulf
    tone: wondrous
    never: [idea]
    kind: chasm
    seen: A slender bridge crosses a **chasm** with stars at the bottom.
    text: Whatever falls in drops from the roof a turn later, on the other side, unhurt and white with frost.
  - id: sung-bridge
    tone: wondrous
    never: [idea]
    kind: chasm
    seen: A **bridge** of pale mist spans a rift. It thickens at every sound.
    text: It is as firm as stone while anyone sings, and lasts one round after. The fall is twenty feet, for <damage 2d6>.
  - id: closing-rift
    tone: wondrous
    never: [idea]
    kind: chasm
    look: timber
    seen: Loose planks cross a warm **rift**, whose sides swell and sink like ribs.
    text: Every fourth round it shuts, and anyone can walk over. Whoever is down in it then, ten feet below, takes <damage 2d6>.
  - id: moth-river
    tone: wondrous
    never: [idea]
    kind: chasm
    seen: A river of white **moths** flows through a chasm, just under a stone bridge.
    text: They bear up anyone who falls in without metal armour. Others drop twenty feet, for <damage 2d6>. A light held over the edge raises a blinding cloud for three rounds.
  - id: painted-depths
    tone: wry
    never: [idea]
    kind: chasm
    look: timber
    seen: A rickety bridge, hung with warnings, crosses a **chasm** of perfect blackness.
    text: It is four feet deep, and lined with soot. Nobody who lives here knows. Anyone pushed in is given up for dead, and can creep away along it.
  - id: seesaw-bridge
    tone: wry
    kind: chasm
    look: timber
    seen: A long **plank** crosses a cleft, balanced on a spike of rock in the middle.
    text: It needs a friend standing on the end. Jumping on one end throws whoever is on the other across the room. The fall is ten feet, for <damage 1d6>.
  - id: after-you
    tone: wry
    never: [idea]
    kind: chasm
    seen: A narrow **bridge** crosses a chasm. AFTER YOU is cut at both ends.
    text: If two step on from opposite ends, it tips off whichever has not bowed. The fall is twenty feet, into a great many hats, for <damage 1d6>.
  - id: fallen-slab
    tone: plain
    kind: chasm
    seen: A fallen **slab** bridges a crack in the floor, and rocks a little.
    text: Walkers are safe. Anyone who runs or fights on it must <save dex> or drop ten feet, for <damage 1d6>. A spike under one corner steadies it.

  # Sunken floors
  - id: fighting-floor
    tone: plain
    kind: sunken
    seen: The middle of the **floor** lies five feet down, with one flight of steps.
    text: Those on the rim strike down with <term advantage>. Climbing out anywhere but the steps takes a round and both hands.
  - id: flooded-floor
    tone: plain
    kind: sunken
    look: water
    seen: Steps lead down into a **hollow** full of brown water. A dry rim runs round it.
    text: Waist deep. Waders move at half speed, and cannot charge. Someone lying in it with a reed cannot be seen or smelt.
  - id: settled-floor
    tone: plain
    kind: sunken
    seen: The middle of the room has dropped four feet. Cracks run all round the **brink**.
    text: The rim bears walkers. Anyone who runs or fights on it must <save dex> or go down with a piece of it, and lose a round.
  - id: oily-hollow
    tone: plain
    kind: sunken
    seen: Steps go down to a sunken **floor** that gleams with seeping oil.
    text: Three feet down. Anyone who fights there must <save dex> or fall. A flame sets it alight for three rounds, at <damage 1d6> a round. The rim is safe.
  - id: baiting-pit
    tone: grim
    kind: sunken
    seen: Spikes point inwards round a sunken **ring**. Its steps have a gate, which bolts from above.
    text: Eight feet deep. Climbing out past the spikes does <damage 1d6>. The bolt holds anything smaller than a bear.
  - id: leech-bath
    tone: grim
    never: [idea]
    kind: sunken
    look: water
    seen: Black **water** fills the sunken middle of the room. Ripples follow anyone who walks the rim.
    text: Thigh deep, and thick with leeches. Anything with blood takes <damage 1> for each round in it. The rim is narrow enough to be shoved from.
  - id: lime-floor
    tone: grim
    never: [idea]
    kind: sunken
    seen: A sunken **floor** is drifted with white powder. Long shapes lie under it.
    text: Four feet down. It is quicklime. A fight there raises a cloud, and all in it must <save con> or be blind for a round. It burns wet skin for <damage 1d6>.
  - id: draining-floor
    tone: grim
    never: [idea]
    kind: sunken
    seen: Every groove in a sunken **floor** runs to one small hole, with lips.
    text: Five feet down. Wounds taken there go on bleeding, for <damage 1> a round, until the victim climbs out or the hole is stopped.
  - id: pool-of-quiet
    tone: wondrous
    never: [idea]
    kind: sunken
    seen: Steps descend to a sunken **floor**. Grit falls into it without a sound.
    text: Six feet down. No noise is made there, or heard. No spell can be spoken in it, and a fight there raises no alarm.
  - id: breathable-water
    tone: wondrous
    never: [idea]
    kind: sunken
    look: water
    seen: Clear **water** fills a hollow in the floor. A mouse is washing itself on the bottom step.
    text: Eight feet deep, and it can be breathed. Missiles stop at the surface. Anyone who stays under for a turn chokes on air for a round on leaving.
  - id: heavy-hollow
    tone: wondrous
    never: [idea]
    kind: sunken
    seen: The **floor** sags into a bowl, with steps in its side. Flames lean towards it.
    text: Five feet deep. Everything in it weighs double. Arrows and fliers that cross it come down, and leaving it in armour takes <check str>.
  - id: winter-hollow
    tone: wondrous
    never: [idea]
    kind: sunken
    seen: Snow is falling in a sunken **court**, and nowhere else.
    text: Four feet down, and bitterly cold. Fire dies there at once. Anything wet that goes in is frozen stiff for two rounds.
  - id: polished-dish
    tone: wry
    never: [idea]
    kind: sunken
    seen: A sunken **floor** has been polished like a plate. Felt slippers wait on the steps.
    text: Four feet down. Anyone who enters in boots, or on claws, slides to the far side and sits down. In slippers, one moves at double speed.
  - id: conversation-pit
    tone: wry
    never: [idea]
    kind: sunken
    needs: [built]
    seen: Deep couches line a sunken **parlour** in the middle of the floor.
    text: Three feet down. Getting out of a couch takes two rounds, and nobody can swing a weapon from one. Talks held with both sides seated have <term advantage>.
  - id: frog-pond
    tone: wry
    never: [idea]
    kind: sunken
    look: water
    seen: Hundreds of **frogs** watch from a flooded hollow, and from each of its steps.
    text: Knee deep. A splash sets them all off for a turn, drowning every other sound, including cries for help. They hush when anything nears the room.
  - id: feather-hollow
    tone: wry
    never: [idea]
    kind: sunken
    seen: Steps lead down into a **hollow** full to the brim with feathers.
    text: Six feet deep. Anyone in it is hidden, and blind, and must <save con> each round or sneeze. Whoever climbs out leaves a trail for an hour.
  - id: muddy-hollow
    tone: plain
    kind: sunken
    seen: Steps go down to a sunken floor of stiff grey **mud**. A firm rim runs round it.
    text: Knee deep. Nobody in it can run or dodge, and anything dropped takes a round to find. It shows the tracks of all who have crossed.
  - id: gravel-hollow
    tone: plain
    kind: sunken
    seen: The sunken middle of the floor is covered with loose **gravel**.
    text: Four feet down. Nobody crosses it quietly, though the rim is silent. Anyone crouched against the near side cannot be seen from the doorway behind them.
