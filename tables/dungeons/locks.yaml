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
    found: {draw: [1 lever corner], seen: "A **corpse** in mail hangs from a rope that runs off through the roof.", text: "It is a counterweight. Hauling down on its legs raises <lock>."}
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
