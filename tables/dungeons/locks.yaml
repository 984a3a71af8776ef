# A lock's name is that of its key. One with no `found` is a key that can be pocketed.
barriers:
  - {tone: plain, name: herring key, look: door, seen: The keyhole of the <door> is the mouth of a brass pike.}
  - {tone: plain, name: thumb key, look: door, seen: 'An iron hand, lacking its thumb, grips the bolt of the <door>.'}
  - {tone: plain, name: glass key, never: [natural], look: door, seen: 'The <door> has a lock of green glass, with all its works on show.'}
  - {tone: wry, name: yard-long key, look: door, seen: The keyhole in the <door> would admit a cat.}
  - {tone: plain, name: brass tooth, never: [natural], look: door, seen: 'A brass grin is set in the <door>, with one gap in it.'}
  - {tone: plain, name: three-pronged key, look: door, seen: Three small keyholes make a triangle on the <door>.}
  - {tone: plain, name: crescent key, never: [natural], look: door, seen: 'Moons are inlaid across the <door>, and the thinnest is a slot.'}
  - {tone: plain, name: red key, look: door, seen: 'The <door> is painted red, even to the inside of the keyhole.'}
  - {tone: plain, name: corkscrew key, look: door, seen: 'The lock of the <door> is a spiral hole, with a broken pick in it.'}
  - {tone: plain, name: black chess queen, never: [natural], look: door, seen: 'A chess problem is pegged out on the <door>, one piece short.'}
  - {tone: plain, name: lodestone key, look: door, seen: 'The <door> has no keyhole, only a groove with iron filings standing in it.'}
  - {tone: plain, name: antler key, look: door, seen: 'A stag is carved on the <door>, with a socket over one ear.'}
  - {tone: wry, name: bent key, look: door, seen: The lock of the <door> has been hit so hard that its keyhole goes round a corner.}
  - {tone: plain, name: brass bee, never: [natural], look: door, seen: 'The <door> is studded like a honeycomb, with one cell open.'}
  - {tone: plain, name: new tin key, look: door, seen: 'A cheap new padlock hangs on the <door>, over the wreck of a fine old one.'}
  - {tone: plain, name: square crank, look: door, seen: 'A square spindle sticks out of the <door>, scarred by pliers.'}
  - {tone: wry, name: lead seal, never: [natural], look: door, seen: 'A pad of ever-soft wax is fixed to the <door>, under the words STAMP HERE.'}
  - {tone: wondrous, name: tuning fork, never: [natural], look: door, seen: One taut wire runs across the <door> in place of a lock.}
  - name: password TURNIP
    tone: wry
    look: door
    seen: A bronze mouth in the <door> says "Well?" to all who come near.
    found: {seen: "A **reminder** is scratched low on the <wall>.", text: "It says TELL THE DOOR TURNIP. That word opens <lock>."}
  - name: password I WAS WRONG
    tone: wry
    look: door
    seen: A carved woman on the <door> has her arms folded over the bolt, and is waiting.
    found: {seen: "A little **carving** shows a man on his knees before a door.", text: "A ribbon from his mouth says I WAS WRONG. Those words open <lock>."}
  - name: four-note tune
    tone: wondrous
    look: door
    seen: A tin bird on the <door> whistles three notes, and cocks its head.
    found: {seen: "A **musical box** lies on its side.", text: "It plays a tune of four notes. Whistling the last note at the tin bird opens <lock>."}
  - name: number 417
    tone: wry
    look: door
    seen: Three numbered wheels are let into the <door>.
    found: {seen: "A **sum** is chalked on the <wall>, over the words DO NOT WRITE IT DOWN.", text: "It comes to 417, which opens <lock>."}
  - name: porter's knock
    tone: plain
    look: door
    seen: The <door> has a knocker shaped like an ear, and no handle.
    found: {seen: "A **rhyme** is burnt into a scrap of board.", text: "TWO FOR THE MASTER, WAIT, ONE FOR ME. That knock opens <lock>."}
  - name: password NONE LEFT ALIVE
    tone: grim
    look: door
    seen: "A helmeted skull over the <door> asks for your report."
    found: {seen: "A dead runner sits against the <wall>, gripping a **dispatch**.", text: "It reads NONE LEFT ALIVE. Those words open <lock>."}
  - name: password I AM NOT SICK
    tone: grim
    look: door
    seen: "A plague cross is tarred on the <door>. A voice in the wood asks how you are."
    found: {seen: "A **slate** hangs round the neck of a spotted corpse.", text: "It says I AM NOT SICK, in a failing hand. Those words open <lock>."}
  - name: password TAKE THE OTHER ONE
    tone: grim
    look: door
    seen: "Two iron collars hang on the <door>. An iron mouth between them asks, Which?"
    found: {seen: "A **confession** is written in soot on the <wall>.", text: "It runs I SAID TAKE THE OTHER ONE AND IT LET ME BY. Those four words open <lock>."}
  - name: password WE HAVE EATEN
    tone: grim
    look: door
    seen: "A starved face is carved on the <door>. It asks whether you are hungry."
    found: {seen: "Seven **bowls** are set out, and six have been used.", text: "WE HAVE EATEN is scratched in the clean one. Those words open <lock>."}
  - name: password IT IS MORNING
    tone: grim
    look: door
    seen: "Something inside the <door> asks hoarsely whether it is still night."
    found: {seen: "A watchman's **lantern** has burnt dry beside his bones.", text: "On its horn he scratched TELL HIM IT IS MORNING. Saying so opens <lock>."}
  - name: password CUT THE ROPE
    tone: grim
    look: door
    seen: "A carved climber hangs by one hand from the bolt of the <door>, and looks to you for a word."
    found: {seen: "A **rope end**, cleanly cut, is nailed to the <wall> over a wreath.", text: "The ribbon reads HE SAID CUT THE ROPE. The last three words open <lock>."}
  - name: drowned man's name
    tone: grim
    look: door
    seen: "Water seeps round the <door>, and a choked voice asks who it used to be."
    found: {seen: "A **grave board** lies in a puddle that never dries.", text: "It reads OSWIN, NOT RECOVERED. That name opens <lock>."}
  - name: count of the dead
    tone: grim
    look: door
    seen: "A row of jawbones on the <door> asks, all together, how many died."
    found: {seen: "A **tally** on the <wall> is made of finger bones, pressed into clay.", text: "There are sixty-three. That number, spoken, opens <lock>."}
  - {tone: grim, name: finger-bone key, look: door, seen: "The keyhole of the <door> has three joints, and a wedding ring for a rim."}
  - {tone: grim, name: barbed key, look: door, seen: "Old blood has run from the keyhole of the <door> to the floor."}
  - {tone: grim, name: coffin nail, look: door, seen: "The <door> is made of coffin lids. Its lock is one square nail hole."}
  - {tone: grim, name: glass eye, look: door, seen: "A flayed head is carved on the <door>. One socket is empty, and the other watches."}
  - {tone: grim, name: hangman's key, look: door, seen: "The lock of the <door> is an iron noose, drawn tight round the bolt."}
  - {tone: grim, name: scorched key, look: door, seen: "The <door> is charred round its lock, where someone beat on it with burning hands."}
  - name: password THE SWALLOWS ARE BACK
    tone: wondrous
    look: door
    seen: "Frost seals the <door>. A sleepy voice in it asks whether winter is over."
    found: {seen: "A mud **nest** on the <wall> is still warm, and has writing round it.", text: "It says THE SWALLOWS ARE BACK. Those words thaw and open <lock>."}
  - name: password THE SEA REMEMBERS
    tone: wondrous
    look: door
    seen: "Stone limpets clamp the <door> shut, and stir at the sound of a voice."
    found: {seen: "A line of **salt** on the <wall> has dried into letters.", text: "They spell THE SEA REMEMBERS. Those words open <lock>."}
  - name: name of the lost star
    tone: wondrous
    look: door
    seen: "Seven points of light burn in the <door>, round a gap for an eighth."
    found: {seen: "A **puddle** reflects a night sky, with a name beside each star.", text: "The one that no longer shines outside is OSSARY. That name opens <lock>."}
  - name: river's first word
    tone: wondrous
    look: door
    seen: "A sheet of water runs up the <door>, and pauses when anyone speaks."
    found: {seen: "A **drip** from the roof says the same thing each time it lands.", text: "The word is ULLA. Spoken, it opens <lock>."}
  - name: password LONGER THAN THE HILLS
    tone: wondrous
    look: door
    seen: "A face has weathered out of the <door>. It takes a minute to ask how long it must wait."
    found: {seen: "A pale **vein** in the <wall> runs in the shape of writing.", text: "It reads LONGER THAN THE HILLS. That answer opens <lock>."}
  - name: shadow of a hare
    tone: wondrous
    look: door
    seen: "The shadow of a hound lies across the <door>, with nothing to cast it, and holds it shut."
    found: {seen: "A **painting** on the <wall> shows two hands before a lamp, making a hare.", text: "That shadow draws off the hound, and opens <lock>."}
  - {tone: wondrous, name: unmelting icicle, look: door, seen: "A small blue flame fills the keyhole of the <door>, and burns nothing."}
  - {tone: wondrous, name: amber acorn, look: door, seen: "The <door> is living oak, rooted at both ends. One twig holds out an empty cup."}
  - {tone: wondrous, name: stone feather, look: door, seen: "Two stone wings are folded over the <door>. They breathe, and one lacks a quill."}
  - {tone: wondrous, name: silver minnow, look: door, seen: "The lock of the <door> is an upright pool, a hand wide, with the bolt lying at the bottom."}

  - name: ship's wheel
    tone: wry
    never: [cave, natural]
    look: portcullis
    seen: The chain of the <door> is tarred rope, and runs off through the rock.
    found: {draw: [1 lever wall], seen: "A ship's **wheel** is bolted to the <drawn.wall>.", text: "Hard to port raises <lock>."}
  - name: shrieking winch
    tone: grim
    look: portcullis
    seen: Rust has fallen from the <door> in a neat red line, across a flattened hand.
    found: {draw: [1 lever wall], seen: "A dry **winch** stands by the <drawn.wall>.", text: "It raises <lock>. Unless oiled, it calls for an exploration roll."}
  - name: stirrup chain
    tone: plain
    never: [cave, natural]
    look: portcullis
    seen: The bars of the <door> are cast as reeds, with an iron frog on one.
    found: {draw: [1 lever corner], seen: "A **stirrup** hangs on a chain in one corner.", text: "<lock> stays up while the stirrup holds the weight of a person, or a sack of stones."}
  - name: thighbone lever
    tone: plain
    look: portcullis
    seen: A flattened helmet is pinned under the <door>.
    found: {draw: [1 lever wall], seen: "A broken **lever** on the <drawn.wall> has been splinted with a thighbone.", text: "It raises <lock>, and snaps on the third use, leaving the way open."}
  - name: sand bucket
    tone: plain
    look: portcullis
    seen: Someone has sawn halfway through one bar of the <door>, and left the saw in it.
    found: {draw: [1 lever corner], seen: "A leaky **bucket** hangs from a pulley, over a heap of sand.", text: "Filled, it holds up <lock> for an hour."}
  - name: treadwheel
    tone: plain
    never: [cave, natural]
    look: portcullis
    seen: The bars of the <door> are as thick as a wrist, and gnawed at the bottom.
    found: {draw: [1 machine wall], seen: "A dog-sized **treadwheel** is fixed to the <drawn.wall>.", text: "A minute's turning raises <lock>."}
  - name: sword lever
    tone: plain
    never: [cave, natural]
    look: portcullis
    seen: The <door> is made of old spears, riveted together.
    found: {draw: [1 lever wall], seen: "A **sword** is sunk to half its length in the <drawn.wall>.", text: "It will not come out. Pushed down, it raises <lock>."}
  - name: capstan
    tone: grim
    look: portcullis
    seen: A skeleton lies with its head stuck between the bars of the <door>.
    found: {draw: [1 machine corner], seen: "A **capstan** has lost its bars.", text: "Two spears or poles will turn it, and raise <lock>."}
  - name: tasselled pull
    tone: wry
    never: [cave, natural]
    look: portcullis
    seen: Gilt still clings to the <door>, above the reach of a knife.
    found: {draw: [1 lever wall], seen: "A velvet **pull** with a tassel hangs by the <drawn.wall>.", text: "One tug raises <lock>, with a small fanfare."}
  - name: ratchet
    tone: plain
    never: [cave, natural]
    look: portcullis
    seen: Rags have been woven through the foot of the <door> to stop a draught.
    found: {draw: [1 lever wall], seen: "A long **ratchet** handle on the <drawn.wall> is worn to the shape of a grip.", text: "Forty strokes raise <lock>. Its pawl drops it in one."}
  - name: iron tongue
    tone: wry
    never: [cave, natural]
    look: portcullis
    seen: The <door> is set in a carved mouth, for teeth.
    found: {draw: [1 lever wall], seen: "A gargoyle on the <drawn.wall> sticks out an iron **tongue**.", text: "Pull it, and <lock> yawns open."}
  - name: pump handle
    tone: plain
    never: [cave, natural]
    look: portcullis
    seen: The <door> stands on two greased pistons.
    found: {draw: [1 lever wall], seen: "A **pump** by the <drawn.wall> has no spout.", text: "Worked for a minute, it lifts <lock> for an hour."}
  - name: stone basket
    tone: plain
    look: portcullis
    never: [built]
    seen: The <door> is lashed from whole trunks, and hangs on a hide rope that runs off along the roof.
    found: {draw: [1 lever corner], seen: "An empty **basket** hangs from a hide rope, over a heap of stones.", text: "A turn spent filling it raises <lock>."}
  - name: log windlass
    tone: plain
    look: portcullis
    never: [built]
    seen: The <door> is made of the ribs of something very large, sharpened.
    found: {draw: [1 lever wall], seen: "A **log** wound with plaited hair is wedged in the <drawn.wall>.", text: "Two people can turn it, and raise <lock>."}
  - name: hanged man
    tone: grim
    look: portcullis
    seen: The stakes of the <door> are black at the points, and one has a sleeve on it.
    found: {draw: [1 lever corner], seen: "A **corpse** in a sack of stones hangs from a rope that runs off through the roof.", text: "It is a counterweight. Hauling down on its legs raises <lock>."}
  - name: tethered boulder
    tone: plain
    look: portcullis
    never: [built]
    seen: Drips have cased the <door> in stone, except where it slides.
    found: {draw: [1 boulder corner], seen: "A **boulder** in a rope net is chocked at the top of a slope.", text: "Kicking out the chock raises <lock> for good, with a crash that calls for an exploration roll."}

  - {tone: plain, name: oak bar, look: barred-door, seen: 'The <door> gives half an inch, and knocks on wood.', found: {seen: An oak bar lies across the <door>.}}
  - {tone: plain, name: wedged pike, look: barred-door, seen: 'The <door> has been hacked at from this side, to no purpose.', found: {seen: A pike is wedged through the handles of the <door>.}}
  - {tone: grim, name: row of bolts, look: barred-door, seen: The <door> shows nine sets of rivets and no keyhole., found: {seen: 'Nine bolts, each newer than the last, hold the <door>.'}}
  - {tone: grim, name: dead man's arm, look: barred-door, seen: A finger bone has rolled out from under the <door>., found: {seen: A skeleton's mailed arm is thrust through the staples of the <door>.}}
  - {tone: plain, name: drop latch, look: barred-door, seen: The latch string of the <door> has been pulled in., found: {seen: 'A heavy latch holds the <door>, its string coiled on a nail.'}}
  - {tone: plain, name: iron spikes, look: barred-door, seen: Three metal points stick out under the <door>., found: {seen: The <door> has been spiked shut in great haste.}}
  - {tone: plain, name: knotted chain, look: barred-door, seen: 'The <door> opens a finger''s width, and clinks.', found: {seen: 'A chain is wound across the <door>, and hung with charms.'}}
  - {tone: wry, name: propped plank, look: barred-door, seen: GO ROUND is chalked on the <door>., found: {seen: A plank is propped under the handle of the <door>.}}
  - {tone: plain, name: stone roller, never: [natural], look: barred-door, seen: 'The <door> yields at the top, but not at the bottom.', found: {seen: A stone roller has been chocked against the <door>.}}
  - {tone: wry, name: cooking spit, look: barred-door, seen: Fists have polished the middle of the <door>., found: {seen: 'The <door> is barred with a spit, the fowl still on it.'}}

  - {id: glazed-ledge, tone: plain, look: ledge, seen: By the <wall> the floor ends in a glassy **lip**., text: Sliding down to <there> is safe. The edge cuts any rope under load.}
  - {id: rotten-ledge, tone: plain, never: [natural], look: ledge, seen: Stumps of a **stair** hang over a drop by the <wall>., text: Hang and let go to reach <there>. What is left crumbles under any spike.}
  - {id: scree-ledge, tone: plain, look: ledge, seen: A tongue of loose **grit** pours over an edge by the <wall>., text: 'Whoever steps on it slides down to <there>, unhurt. It is too loose to climb back.'}
  - {id: tipping-ledge, tone: plain, look: ledge, seen: A hinged **plank** juts over a drop by the <wall>., text: 'It lowers a walker gently into <there>, then springs up out of reach.'}
  - {id: bent-spikes, tone: plain, never: [natural], look: ledge, seen: 'Iron **prongs** slope down over a drop by the <wall>, like the mouth of an eel trap.', text: 'They let a body through to <there>, and not back.'}
  - {id: slimed-ledge, tone: plain, look: ledge, seen: 'A green **slick** runs over an overhang by the <wall>, raked by fingers.', text: 'It is fifteen feet down to <there>, and nothing grips on the way up.'}
  - {id: jumpers-ledge, tone: grim, look: ledge, seen: 'NO WAY BACK is painted at a **brink** by the <wall>, over a row of names.', text: Old sacking breaks the fall into <there>. The overhang has no holds.}
  - {id: cut-ladder, tone: plain, look: ledge, seen: Two feet of **rope ladder** dangle over a drop by the <wall>., text: A blade in the lip sawed through it. Jumpers to <there> must <save dex> or take <damage 1>.}
  - {id: polished-chute, tone: plain, look: chute, seen: A **hole** in the floor is polished by running water., text: 'It spirals down to <there>, putting out torches on the way.'}
  - {id: rubbish-chute, tone: wry, look: chute, seen: Peelings are stuck round the rim of a **chute**., text: 'The landing in <there> is soft, and the smell lasts a day.'}
  - {id: flap-chute, tone: plain, never: [natural], look: chute, seen: A sprung **flap** in the floor has a tuft of hair caught in it., text: 'It drops a person into <there>, and opens only downwards.'}
  - {id: throat-chute, tone: plain, look: chute, seen: A **funnel** in the floor swallows a thread of dust., text: It is a tight slide to <there>. Packs must be sent first.}
  - {id: coin-chute, tone: plain, look: chute, seen: A pebble kicked into a **shaft** here rattles for a count of five., text: 'Riders reach <there> in as long, and must <save dex> or drop what they hold.'}
  - {name: password LET ME COME HOME, tone: grim, look: door, seen: "A dried face is nailed to the <door>. Its lips move, prompting.", found: {seen: "The same four **words** are scratched all over the <wall>.", text: "They are LET ME COME HOME, and they open <lock>."}}
  - {name: name of the wind, tone: wondrous, look: door, seen: "A steady wind holds the <door> shut, and stirs nothing else.", found: {seen: "A **shell** set in the <wall> sighs one long word.", text: "It is the name of a wind. Spoken, it opens <lock>."}}
