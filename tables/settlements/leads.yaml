dungeon-leads:
  - id: skeleton-sits-against
    tone: grim
    text: A skeleton sits against a rock with a tourniquet still tight on its thigh. On a slate in its lap is "From <target>, <target.way>. Four of us. I got furthest."
  - id: packs-lie-neat
    tone: grim
    text: Five packs lie in a neat row under a rotted sheet. A note on the first reads "Gone to <target>. If we are not back, do not follow."
  - id: mule-long-gone
    tone: wry
    text: A mule, long gone wild, still wears a pack saddle. Burnt into the leather is "If found, we are in <target>".
    never: [glacier, islet, salt-flat]
  - id: row-graves-ends
    tone: grim
    text: A row of six graves ends in a seventh, dug and empty. Its marker says "I have gone back to <target> for the others."
  - id: stone-door-lies
    tone: wry
    text: A stone door lies flat on the ground, with drag marks behind it. Whoever stole it from <target> gave up here, and chiselled its address on it for anyone stronger.
    never: [islet]
  - id: abandoned-stall-offers
    tone: wry
    text: An abandoned stall offers rope, spikes and wills, all perished. Its sign reads "Last chance before <target>", with a painted hand.
  - id: plan-scratched-flat
    tone: plain
    text: A plan is scratched on a flat rock, with pebbles for people. It shows an attack on <target>, <target.way>. All the pebbles but one have been turned over.
  - id: great-reel-red
    tone: grim
    text: A great reel of red thread lies by a cold fire, its end bitten through. A tag on the reel says "Hold tight. Gone into <target>." Someone ran this far with it.
  - id: shield-propped-cairn
    tone: plain
    text: A shield is propped on a cairn, with a message scored in the paint. "<target>, <target.way>. Our lamps gave out on the way back."
  - id: iron-notice-forbids
    tone: wry
    text: An iron notice forbids all persons to approach <target>, <target.way>, and lists penalties. It then gives such exact directions that the smith must have been laughing.
  - id: lantern-stands-stone
    tone: wondrous
    text: A lantern stands on a stone, burning with no oil. Its flame leans towards <target>, <target.way>, where its owner died. Moved from the stone, it goes out for good.
  - id: ring-stones-surrounds
    tone: plain
    text: A ring of stones surrounds an old fire and nine cups. Each cup is scratched with a name and the words "Sworn for <target>". A laid-out arrow shows the way, <target.way>.
  - id: dead-man-lies
    tone: plain
    text: A dead man lies on his face, dried to leather, with his pack straps cut. In his fist is a map, marking <target>, <target.way>.
  - id: bottle-hangs-pole
    tone: wry
    text: A bottle hangs from a pole, holding a will. It leaves "my share of whatever we find in <target>" to the reader.
  - id: old-paving-shows
    tone: wondrous
    text: Old paving shows through the ground, one slab every few yards, each cut with the same eye. The eyes all look towards <target>, <target.way>.
    never: [glacier, islet]
  - id: lean-holds-bedroll
    tone: grim
    text: A lean-to holds a bedroll and a wall of charcoal drawings, all of one doorway, each larger than the last. The final one is labelled <target>.
  - id: tame-crow-haunts
    tone: wry
    text: A tame crow haunts a ruined camp and says "You go first" in a woman's voice. If fed, it flies by short stages to <target>, <target.way>.
  - id: surveyors-tripod-stands
    tone: wry
    text: A surveyor's tripod stands with its brass sight rusted on one bearing. The notebook tied to it ends "<target>, <target.way>. Will just look inside."
  - id: small-shrine-heaped
    tone: plain
    text: A small shrine is heaped with burnt-out lanterns, left in thanks by those who got out of <target>.
  - id: post-hung-house
    tone: plain
    text: A post is hung with house keys, some rusted to threads. A plate explains that those bound for <target> leave theirs here and collect them on returning.
  - id: row-small-clay
    tone: grim
    text: A row of small clay figures stands under a ledge, one for each person given to <target> in a time when that was done. The name of the place is pressed into each.
  - id: childs-slate-lies
    tone: grim
    text: A child's slate lies in a collapsed tent. It says "Father has gone into <target> and I am to wait", then "I am going to look." A line of small stones leads off. Both lines are many years old.
  - id: mail-shirt-hangs
    tone: grim
    text: A mail shirt hangs on a cross of spears, torn open from neck to hem. A tag gives its wearer's name, and "Carried from <target>. Lived two days."
  - id: boundary-stone-recut
    tone: wry
    text: A boundary stone has been recut by three owners, each disclaiming <target>, and stating that it belongs to one of the others.
  - id: pit-holds-skeletons
    tone: grim
    text: A pit holds six skeletons, roped together at the neck. A tag on the rope consigns them as diggers to <target>.
  - id: pilgrims-staff-planted
    tone: plain
    text: A pilgrim's staff is planted in a heap of stones, hung with tin badges of <target>. The verse on the back gives the road, <target.way>.
  - id: stretcher-made-spears
    tone: plain
    text: A stretcher made of two spears lies beside a grave. The cloak slung between them has a route inked on its lining, ending at <target>.
  - id: empty-chest-lies
    tone: plain
    text: An empty chest lies with its lid wrenched off. Inside is chalked "Plenty more at <target>. Could not carry it. Am being followed."
  - id: stone-seats-face
    tone: grim
    text: Four stone seats face the same way, like a theatre. An inscription says that mourners sat here to watch the chosen walk on to <target>.
  - id: kite-oiled-silk
    tone: plain
    text: A kite of oiled silk is snagged on a rock, with HELP painted on it. Smaller writing gives the place as <target>, and a date seven years ago.
  - id: hermits-cell-left
    tone: grim
    text: A hermit's cell has been left swept and open. "Could not stand the dreams," says the wall. "They come from <target>. I am going to let them have me."
  - id: waystone-town-chiselled
    tone: plain
    text: A waystone has had its town chiselled off and <target> cut in its place. Beneath are the names of four companies, three struck through.
  - id: dogs-grave-carved
    tone: grim
    text: A dog's grave has a carved stone. "He would not go into <target> after us. He waited nine days."
  - id: clay-model-entrance
    tone: plain
    text: A clay model of an entrance, knee high, stands under a little roof, with offerings to keep it shut. The real one is <target>, as the base explains.
  - id: gibbet-holds-bones
    tone: wry
    text: A gibbet holds bones and a placard. "For selling false maps of <target>." The magistrate has added, for the public good, that it is really <target.way>.
  - id: skeletons-lie-daggers
    tone: wry
    text: Two skeletons lie with their daggers in each other. Between them is a contract to split evenly all takings from <target>. They had not been there yet.
  - id: bronze-arrow-long
    tone: wondrous
    text: A bronze arrow as long as a man turns on a pivot, whatever the wind, to face <target>, <target.way>. The name is cast along its shaft.
  - id: practice-door-stands
    tone: wry
    text: A practice door stands in a frame in the open, covered in axe marks and picked locks. A training schedule nailed to it ends with <target>.
  - id: line-blackened-ground
    tone: grim
    text: A line of blackened ground, a foot wide and quite straight, marks where something was once dragged to <target>, <target.way>. Insects will not walk over it.
    never: [glacier, islet]
  - id: cauldron-lies-upturned
    tone: plain
    text: A cauldron lies upturned over a cache of torches, six still good. "For the next to try <target>," says the note. "We had no more need of them."
  - id: helmet-stake-bitten
    tone: wry
    text: A helmet on a stake has been bitten flat. Its owner's friends have written round the brim where it happened, <target>, and how to avoid the place, which is <target.way>.
  - id: blind-mans-staff
    tone: grim
    text: A blind man's staff is wedged upright, carved from end to end with the way to <target>, so that it can be read by the fingers. Below is "Where I left my eyes."
  - id: boulder-painted-warning
    tone: plain
    text: A boulder is painted with a warning in three languages and a picture for those with none. All say that <target.who> hold <target>.
  - id: scarecrow-dressed-padded
    tone: plain
    text: A scarecrow has been dressed and padded to resemble one of <target.who>, and shot full of arrows. The archers' route to <target> is pinned to its back.
  - id: burnt-wagon-lies
    tone: wry
    text: A burnt wagon lies on its side. The carter has scratched a claim for damages on the tailboard, against <target.who> of <target>.
    never: [mountains, glacier, wet, islet]
  - id: flat-stone-laid
    tone: grim
    text: A flat stone is laid with bowls, long empty. Words round its edge beg <target.who> to eat here and go home to <target>.
  - id: spys-hide-roofed
    tone: grim
    text: A spy's hide, roofed with old sacking, holds a diary of sightings of <target.who>. It places them in <target>, and ends "They have stopped looking anywhere but here."
  - id: cage-stands-bars
    tone: wry
    text: A cage stands with its bars bent outward. The showman's placard promises a specimen of <target.who>, "taken at <target>".
  - id: splint-heap-brown
    tone: grim
    text: A splint and a heap of brown bandages lie by a grave. The marker says "Of wounds from <target.who>, in <target>. She asked us to warn you."
  - id: tin-box-cairn
    tone: grim
    text: A tin box under a cairn holds a roll of the missing, kept up by several hands. Each name is marked as lost to <target.who> at <target>.
  - id: trophy-pole-boasts
    tone: grim
    text: A trophy pole boasts that <target.who> are gone from <target>. The newest head on it is that of the man who set it up.
  - id: collectors-advertisement-wired
    tone: wry
    text: A collector's advertisement is wired to a post, under horn to keep off the weather. It seeks <target.prize>, believed to lie in <target>. The address has faded.
  - id: empty-case-lined
    tone: wry
    text: An empty case, lined with velvet and never used, lies beside its owner's bones. The lid is lettered for <target.prize>, "to be got from <target>".
  - id: tomb-shows-knight
    tone: plain
    text: A tomb shows a knight with empty, cupped hands. The epitaph says that they are kept ready for <target.prize>, which he failed to bring out of <target>.
  - id: rock-face-carries
    tone: wry
    text: A rock face carries a lover's vow to go to <target>, and fetch <target.prize>. Below it, another hand has cut "Married your brother."
  - id: thiefs-mark-hook
    tone: plain
    text: A thief's mark, a hook and three dots, is cut low on a stone. Under the stone is a tip, wrapped in lead, that <target> holds <target.prize>.
  - id: page-nailed-inside
    tone: plain
    text: A page is nailed inside an upturned trough, torn from an inventory. The one ringed line lists <target.prize>. The margin places it in <target>.
  - id: dead-couriers-satchel
    tone: plain
    text: A dead courier's satchel holds one letter, unsigned. "Forget the rest. What matters is <target.prize>, in <target>. Get it, and tell the others you found nothing."
  - id: worn-carving-shows
    tone: plain
    text: A boulder is chalked with a list of names, and an oath to share <target.prize> equally. An arrow points to <target>. Every name but one has been crossed out.
  - id: wishing-cairn-stuck
    tone: wry
    text: A wishing cairn is stuck with lead tags, most asking for health or rain. Nine, in one hand, ask for luck at <target> in finding <target.prize>. The tenth asks for a new leg.
  - id: swifts-pour-overhead
    tone: wondrous
    text: Swifts pour overhead each dusk, for an hour together, on their way to roost in <target>. Their fallen feathers are dusted with gold leaf.
    never: [glacier]
  - id: stone-hand-large
    tone: wondrous
    text: A stone hand as large as a hut lies palm up, full of rain. Whatever the sky is doing, the water reflects the door of <target>.
    never: [dry, glacier]
  - id: nine-pillars-different
    tone: wondrous
    text: Nine pillars of different heights sound a chord in the wind. After a pause, something answers with the tenth note from <target>, <target.way>.
  - id: vein-crystal-hand
    tone: wondrous
    text: A vein of crystal, a hand wide, runs along the ground to <target>. After dark, slow beats of light pass down it, all going that way.
    never: [wet, islet]
  - id: statue-walking-pace
    tone: wondrous
    text: A statue is walking to <target>, at a pace a year. Its footprints stretch out of sight behind it, and its arms are held out to receive <target.prize>.
    never: [islet]
  - id: flowers-local-kind
    tone: wondrous
    text: Flowers of no local kind grow in a line, from seed that once leaked from a sack carried out of <target>. They open only in total darkness, and shine.
    never: [glacier, salt-flat, islet]
  - id: block-big-barn
    tone: wondrous
    text: A block as big as a barn hangs a yard above the ground, trailing rotten ropes. The masons' mark consigns it to <target>. Pushed, it drifts that way.
  - id: slab-drilled-map
    tone: wondrous
    text: A slab is drilled with a map of the stars. One hole has no star to match it; sighted through at midnight, it shows a spark on the ground, which is <target>.
  - id: echo-returns-words
    tone: wondrous
    text: An echo here returns words that nobody has spoken. They are being said in <target>, <target.way>, and one shout in six brings back the noise of <target.who>.
  - id: someone-crawled-built
    tone: grim
    text: Someone has crawled here from <target> and built a wall round themselves, stone by stone, from the inside. There is no gap, even for air.
  - id: quarry-face-still
    tone: plain
    text: A quarry face still holds a half-cut lintel, numbered for <target>. The sledge ruts lead all the way there.
    never: [wet, glacier, islet]
  - id: camp-struck-care
    tone: plain
    text: A camp has been struck with care, and a note left under the hearthstone for a latecomer. "Could not wait. Follow the blazes to <target>." The blazes are still there.
  - id: fallen-waystone-shows
    tone: plain
    text: A fallen waystone shows a doorway, a number and the name of <target>, <target.way>. The stone's foot still fits its socket, which gives the line.
  - id: warm-air-rises
    tone: wondrous
    text: Warm air rises from a crack here for six hours, and is drawn in for six. A feather dropped in on the ebb is found afterwards in <target>.
    never: [wet, islet]
  - id: ring-mirrors-posts
    tone: wondrous
    text: A ring of mirrors on posts catches the sunrise and throws it, in one bar, across the country to the door of <target>. Dust and birds show its path.
  - id: stone-beasts-lie
    tone: wondrous
    text: Two stone beasts lie here with their chins on their paws, gazing towards <target>. A hollow between them is the size of a third, and its tracks lead that way.
    never: [islet]
  - id: gold-thread-finer
    tone: wondrous
    text: A gold thread, finer than a spider's, is tied to a rock and runs taut to <target>, <target.way>. It cannot be cut. Now and then something plucks the far end.
  - id: dusk-procession-pale
    tone: wondrous
    text: At dusk a procession of pale lamps crosses here at shoulder height, with nobody under them. Those who fall in behind reach <target> by dawn, and are not tired.
