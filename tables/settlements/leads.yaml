dungeon-leads:
  - id: skeleton-sits-against
    text: A skeleton sits against a rock with a tourniquet still tight on its thigh. On a slate in its lap is "From <target>, <target.way>. Four of us. I got furthest."
  - id: packs-lie-neat
    text: Five packs lie in a neat row under a rotted sheet. A note on the first reads "Gone to <target>, <target.way>. Back by supper."
  - id: mule-long-gone
    text: A mule, long gone wild, still wears a pack saddle. Burnt into the leather is "If found, we are in <target>", and under that, "<target.way>".
    never: [glacier, islet, salt-flat]
  - id: row-graves-ends
    text: A row of six graves ends in a seventh, dug and empty. Its marker says "I have gone back to <target> for the others." An arrow points the way, <target.way>.
  - id: stone-door-lies
    text: A stone door lies flat on the ground, with drag marks behind it. Whoever stole it from <target>, <target.way>, gave up here, and chiselled its address on it for anyone stronger.
    never: [islet]
  - id: abandoned-stall-offers
    text: An abandoned stall offers rope, spikes and wills, all perished. Its sign reads "Last chance before <target>", with a painted hand and the distance, <target.way>.
  - id: plan-scratched-flat
    text: A plan is scratched on a flat rock, with pebbles for people. It shows an attack on <target>, <target.way>. All the pebbles but one have been turned over.
  - id: great-reel-red
    text: A great reel of red thread lies by a cold fire, its end bitten through. A tag on the reel says "Hold tight. Gone into <target>, <target.way>." Someone ran this far with it.
  - id: shield-propped-cairn
    text: A shield is propped on a cairn, with a message scored in the paint. "<target>, <target.way>. Bring more oil than you think."
  - id: iron-notice-forbids
    text: An iron notice forbids all persons to approach <target>, <target.way>, and lists penalties. It then gives such exact directions that the smith must have been laughing.
  - id: lantern-stands-stone
    text: A lantern stands on a stone, burning with no oil. Its flame leans towards <target>, <target.way>, where its owner died. Moved from the stone, it goes out for good.
  - id: ring-stones-surrounds
    text: A ring of stones surrounds an old fire and nine cups. Each cup is scratched with a name and the words "Sworn for <target>". A laid-out arrow shows the way, <target.way>.
  - id: dead-man-lies
    text: A dead man lies on his face, dried to leather, with his pack straps cut. In his fist is a map, marking <target>, <target.way>.
  - id: bottle-hangs-pole
    text: A bottle hangs from a pole, holding a will. It leaves "my share of whatever we find in <target>, <target.way>" to the reader.
  - id: old-paving-shows
    text: Old paving shows through the ground, one slab every few yards, each cut with the same eye. The eyes all look towards <target>, <target.way>.
    never: [glacier, islet]
  - id: lean-holds-bedroll
    text: A lean-to holds a bedroll and a wall of charcoal drawings, all of one doorway, each larger than the last. The final one is labelled <target>, <target.way>.
  - id: tame-crow-haunts
    text: A tame crow haunts a ruined camp and says "You go first" in a woman's voice. If fed, it flies by short stages to <target>, <target.way>.
  - id: surveyors-tripod-stands
    text: A surveyor's tripod stands with its brass sight rusted on one bearing. The notebook tied to it ends "<target>, <target.way>. Will just look inside."
  - id: small-shrine-heaped
    text: A small shrine is heaped with burnt-out lanterns, left in thanks by those who got out of <target>, <target.way>. There is room for many more.
  - id: post-hung-house
    text: A post is hung with house keys, some rusted to threads. A plate explains that those bound for <target>, <target.way>, leave theirs here and collect them on returning.
  - id: row-small-clay
    text: A row of small clay figures stands under a ledge, one for each person given to <target>, <target.way>, in a time when that was done. The name of the place is pressed into each.
  - id: childs-slate-lies
    text: A child's slate lies in a collapsed tent. It says "Father has gone into <target> and I am to wait", then "I am going to look." Small stones mark the way, <target.way>. Both lines are many years old.
  - id: mail-shirt-hangs
    text: A mail shirt hangs on a cross of spears, torn open from neck to hem. A tag gives its wearer's name, and "Carried from <target>, <target.way>. Lived two days."
  - id: boundary-stone-recut
    text: A boundary stone has been recut by three owners, each disclaiming <target>, <target.way>, and stating that it belongs to one of the others.
  - id: pit-holds-skeletons
    text: A pit holds six skeletons, roped together at the neck. A tag on the rope consigns them as diggers to <target>, <target.way>.
  - id: pilgrims-staff-planted
    text: A pilgrim's staff is planted in a heap of stones, hung with tin badges of <target>. The verse on the back gives the road, <target.way>, and promises a welcome long out of date.
  - id: stretcher-made-spears
    text: A stretcher made of two spears lies beside a grave. The cloak slung between them has a route inked on its lining, ending at <target>, <target.way>.
  - id: empty-chest-lies
    text: An empty chest lies with its lid wrenched off. Inside is chalked "Plenty more at <target>, <target.way>. Could not carry it. Am being followed."
  - id: stone-seats-face
    text: Four stone seats face the same way, like a theatre. An inscription says that mourners sat here to watch the chosen walk on to <target>, <target.way>.
  - id: kite-oiled-silk
    text: A kite of oiled silk is snagged on a rock, with HELP painted on it. Smaller writing gives the place as <target>, <target.way>, and a date eleven years ago.
  - id: hermits-cell-left
    text: A hermit's cell has been left swept and open. "Could not stand the dreams," says the wall. "They come from <target>, <target.way>. Gone to complain."
  - id: waystone-town-chiselled
    text: A waystone has had its town chiselled off and <target> cut in its place, <target.way>. Beneath are the names of four companies, three struck through.
  - id: dogs-grave-carved
    text: A dog's grave has a carved stone. "He would not go into <target>, <target.way>, and he was right. He waited nine days."
  - id: clay-model-entrance
    text: A clay model of an entrance, knee high, stands under a little roof, with offerings to keep it shut. The real one is <target>, <target.way>, as the base explains.
  - id: gibbet-holds-bones
    text: A gibbet holds bones and a placard. "For selling false maps of <target>." The magistrate has added, for the public good, that it is really <target.way>.
  - id: skeletons-lie-daggers
    text: Two skeletons lie with their daggers in each other. Between them is a contract to split evenly all takings from <target>, <target.way>. They had not been there yet.
  - id: bronze-arrow-long
    text: A bronze arrow as long as a man turns on a pivot, whatever the wind, to face <target>, <target.way>. The name is cast along its shaft.
  - id: practice-door-stands
    text: A practice door stands in a frame in the open, covered in axe marks and picked locks. A training schedule nailed to it ends with <target>, <target.way>.
  - id: line-blackened-ground
    text: A line of blackened ground, a foot wide and quite straight, marks where something was once dragged to <target>, <target.way>. Insects will not walk over it.
    never: [glacier, islet]
  - id: cauldron-lies-upturned
    text: A cauldron lies upturned over a cache of torches, six still good. "For the next fools to try <target>," says the note, "<target.way>. Replace what you use."
  - id: helmet-stake-bitten
    text: A helmet on a stake has been bitten flat. Its owner's friends have written round the brim where it happened, <target>, and how to avoid the place, which is <target.way>.
  - id: blind-mans-staff
    text: A blind man's staff is wedged upright, carved from end to end with the way to <target>, <target.way>, so that it can be read by the fingers. Below is "Where I left my eyes."
  - id: boulder-painted-warning
    text: A boulder is painted with a warning in three languages and a picture for those with none. All say that <target.who> hold <target>, <target.way>.
  - id: scarecrow-dressed-padded
    text: A scarecrow has been dressed and padded to resemble one of <target.who>, and shot full of arrows. The archers' route to <target>, <target.way>, is pinned to its back.
  - id: burnt-wagon-lies
    text: A burnt wagon lies on its side. The carter has scratched a claim for damages on the tailboard, against <target.who> of <target>, <target.way>.
    never: [mountains, glacier, wet, islet]
  - id: flat-stone-laid
    text: A flat stone is laid with bowls, long empty. Words round its edge beg <target.who> to eat here and go home to <target>, <target.way>.
  - id: spys-hide-roofed
    text: A spy's hide, roofed with old sacking, holds a diary of sightings of <target.who>. It places them in <target>, <target.way>, and ends "I think one waved."
  - id: cage-stands-bars
    text: A cage stands with its bars bent outward. The showman's placard promises a specimen of <target.who>, "taken at <target>, <target.way>".
  - id: splint-heap-brown
    text: A splint and a heap of brown bandages lie by a grave. The marker says "Of wounds from <target.who>, in <target>, <target.way>. She asked us to warn you."
  - id: tin-box-cairn
    text: A tin box under a cairn holds a roll of the missing, kept up by several hands. Each name is marked as lost to <target.who> at <target>, <target.way>.
  - id: trophy-pole-boasts
    text: A trophy pole boasts that <target.who> are gone from <target>, <target.way>. Underneath, a shakier hand has cut "They are not."
  - id: collectors-advertisement-wired
    text: A collector's advertisement is wired to a post, under horn to keep off the weather. It seeks <target.prize>, believed to lie in <target>, <target.way>. The address has faded.
  - id: empty-case-lined
    text: An empty case, lined with velvet and never used, lies beside its owner's bones. The lid is lettered for <target.prize>, "to be got from <target>, <target.way>".
  - id: tomb-shows-knight
    text: A tomb shows a knight with empty, cupped hands. The epitaph says that they are kept ready for <target.prize>, which he failed to bring out of <target>, <target.way>.
  - id: rock-face-carries
    text: A rock face carries a lover's vow to go to <target>, <target.way>, and fetch <target.prize>. Below it, another hand has cut "Married your brother."
  - id: thiefs-mark-hook
    text: A thief's mark, a hook and three dots, is cut low on a stone. Under the stone is a tip, wrapped in lead, that <target>, <target.way>, holds <target.prize>.
  - id: page-nailed-inside
    text: A page is nailed inside an upturned trough, torn from an inventory. The one ringed line lists <target.prize>. The margin places it in <target>, <target.way>.
  - id: dead-couriers-satchel
    text: A dead courier's satchel holds one letter, unsigned. "Forget the rest. In <target>, <target.way>, is <target.prize>. Get it, and tell the others you found nothing."
  - id: worn-carving-shows
    text: A worn carving shows a procession carrying <target.prize>. Later visitors have scratched in where they were going, <target>, and how far, <target.way>.
  - id: wishing-cairn-stuck
    text: A wishing cairn is stuck with lead tags, most asking for health or rain. Eleven, in one hand, ask for luck at <target>, <target.way>, in finding <target.prize>. The twelfth asks for a new leg.
