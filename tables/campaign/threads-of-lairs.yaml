threads:
  - name: The tax chest
    tone: wry
    cast: {collector: person}
    summary: <collector> of <one> threw the tax chest to <two.who> of <two> to hide the fact that it was already full of gravel.
    ends:
      - at: settlement
        text: The year's tax must be paid twice, since <collector> lost the chest to <two.who> of <two>. The taxpayers offer <coins 120> for it. <collector.first>, in new boots, says that it is far too dangerous.
      - at: lair
        text: An iron tax chest from <one> lies here with its seals whole. It holds gravel, packed in the laundry lists of <collector>. Brought back unopened, it convicts <collector.him>, and <coins 400> is found under the hen house.
        says: I saw the tax collector <here.way>, near <here.landmark>, drag a chest up to a den, shout, and stroll off.
        fact: True. <collector> of <one> had already emptied it.
    outcomes:
      - {when: The chest is opened in public, now: '<collector> is in the stocks at <one>, in bare feet, and the tax has been paid once. The taxpayers have voted the party the gravel, and exemption from tolls.'}
      - {when: The collector buys the party's silence, now: '<one> has paid twice, and blames <two.who> of <two>. <collector> assesses the party at nothing, and sweats when they pass the hen house.'}
  - name: The lure
    tone: plain
    cast: {neighbour: person, farmer: person}
    summary: <two.who> of <two> keep attacking one farm at <one> because <neighbour>, who wants the land, has buried one of their dead under its floor.
    ends:
      - at: settlement
        text: <two.who> of <two> come every week to the house of <farmer>, and no other, and tear at the floor. <farmer.first> offers <coins 80> for an end to it. A neighbour, <neighbour>, has buried one of their dead there, and offers to buy the farm cheap.
      - at: lair
        text: A drag mark leads away towards <one>, where one of their dead has been hidden under a farmhouse. A spade branded with the name of <neighbour> lies at its start. They go to that house every week to dig for it, and will stop if it is brought back.
        says: Someone went <here.way>, to <here.landmark>, with an empty sack, and came back with a full one that stank.
        fact: True. <neighbour> is using a carcass to draw <two.who> to <one>.
    outcomes:
      - {when: The remains are taken back to the den, now: '<two.who> keep to <two>, and the floor of <farmer> is mended. <neighbour> has been turned out of <one>, and the party may have the use of that land.'}
      - {when: The den is emptied, now: '<two> is silent. <farmer> of <one> still has a carcass under the floor, and <neighbour> is seeking another way to get the land.', effects: {clear: <two>}}
  - name: The false hero
    tone: plain
    cast: {hero: person}
    summary: <hero> lives on a pension at <one> for wiping out <two.who> of <two>, and has really been feeding them to keep them quiet.
    ends:
      - at: settlement
        text: <hero> has a pension for destroying <two.who> of <two>, but has really been feeding them to keep them away. Now bedridden, <hero.he> offers <coins 150> to anyone who will take a cart of food there, or kill them, and ask no questions.
      - at: lair
        text: Ten years of empty food crates are heaped here, all marked for <hero> at <one>, who is famous for having slain these creatures. The newest is a month old. The creatures are hungry, and will follow the cart tracks back <due>.
        says: They say <here.landmark> was cleared years ago. Then what did I hear there, <here.way>, last week?
        fact: <two.who>, alive and hungry. <hero> of <one> lied.
    outcomes:
      - {when: The deed is done properly, now: '<two> is as empty as everyone thought. <hero> of <one> sleeps at last, and gives the party a year''s pension, <coins 60>.', effects: {clear: <two>}}
      - {when: The cart is delivered, now: '<two.who> of <two> are quiet, and have learnt the party''s smell. <hero> has a cart loaded at <one> each month, and nobody else to ask.'}
    deadline: {days: 12, now: '<two.who> came from <two> to <one>, straight to the door of <hero>, who met them on crutches with a sword. They come back whenever they are hungry.', news: The old hero of <one.name> has been killed by creatures that were thought slain ten years ago., effects: {kill: <hero>}}
  - name: The wild child
    tone: plain
    cast: {child: person kin, mother: person she kin}
    summary: <child.first>, lost from <one> as an infant, has grown up unharmed among <two.who> of <two> and thinks of them as family.
    ends:
      - at: settlement
        text: <mother> lost a baby twelve years ago. A hunter has now seen a child with her red hair among <two.who> of <two>. She offers <coins 140>, and teaches the party the lullaby she used.
      - at: lair
        text: A red-haired child of twelve lives here unharmed, and copies the others in everything. A bangle reads "<child.first> of <one.name>". The child follows anyone who hums the right lullaby, and never forgives the killing of a playmate.
        says: One of that lot <here.way>, by <here.landmark>, walks upright and has red hair. It's their witch.
        fact: No witch. It is <child.first>, lost from <one> as a baby.
    outcomes:
      - {when: The child is sung home, now: '<child.first> lives with <mother> at <one>, and sleeps under the table. The child can walk unharmed into <two>, and bring one friend.'}
      - {when: 'The den is wiped out, and the child taken', now: '<two> is empty. <child.first> is kept in a barred room at <one>, and is learning to speak. The first words were the party''s names.', effects: {clear: <two>}}
  - name: The only key
    tone: wry
    cast: {smith: person}
    summary: The locksmith <smith> died at <two> with the only key to the strongroom of <one>, where many people's savings are.
    ends:
      - at: settlement
        text: The savings of many households are in a new strongroom that has beaten three burglars and a ram. Its maker, <smith>, took the key on a picnic near <two>, where <two.who> live. The depositors offer <coins 180>.
      - at: lair
        text: A picnic basket and a skeleton lie ten feet inside. Round its neck is a key with nineteen teeth, tagged "Strongroom, <one.name>". The room holds <coins 900> belonging to people who know the party's faces.
        says: Whoever finds the locksmith's bones, <here.way> at <here.landmark>, can open the richest door in the district.
        fact: True. The key fits the strongroom of <one>.
    outcomes:
      - {when: The key is handed over, now: 'The strongroom of <one> is open, and is now wedged with a brick. <smith> has been fetched from <two> and buried, in a coffin that nobody could shut.'}
      - {when: The party uses the key, now: 'The strongroom of <one> is locked, and empty. The depositors do not know it yet, and are saving up to send a second party to <two>.'}
  - name: The orange mould
    tone: plain
    cast: {healer: person}
    summary: The only cure for the shaking fever at <one> is a mould that grows at <two>, and dies out if <two.who> do.
    ends:
      - at: settlement
        text: Three children have the shaking fever, and <due.left> to live. <healer> needs a jar of the orange mould that grows in <two>, among <two.who>. The parents offer <coins 160>.
      - at: lair
        text: Orange mould furs the place where <two.who> rest, and dies within a week of their going. A dropped jar is labelled "For shaking fever. Return to <healer>, <one.name>". Each jar fetches <coins 40> there.
        says: Nobody who's been chased out of that den <here.way>, by <here.landmark>, ever catches the shakes.
        fact: True. The mould there is the cure that <one> needs.
    outcomes:
      - {when: 'The mould is fetched, and the creatures spared', now: 'The children of <one> are well. <healer> buys a jar from <two> each season, and has had the killing of <two.who> forbidden.'}
      - {when: 'The mould is fetched, and the den emptied', now: 'The children of <one> are well, and the mould at <two> is dead. <healer> has half a jar left, and must choose who gets it.', effects: {clear: <two>}}
    deadline: {days: 9, now: 'Three children are buried at <one>, and the fever is in another house. <healer> has gone twice to <two>, and twice turned back at the entrance.', news: The shaking fever has killed three children at <one.name>.}
  - name: The one who went back
    tone: grim
    cast: {parent: person}
    summary: <parent> lies hurt near <one.landmark>, after failing to reach a daughter who is alive in a crack at <two>.
    ends:
      - at: wild
        name: Bloody camp
        seen: Someone with two splinted legs is dragging a waterskin along the ground, a yard at a time.
        text: The daughter of <parent> is hiding in a crack at <two>, just out of reach of <two.who>. Each night <parent.first> has thrown her food, until last night. The girl can last <due.left>.
        says: There's a carter <here.way>, at <here.landmark>, who begs for bread and never eats any.
        fact: True. <parent> is feeding a child trapped at <two>.
      - at: lair
        text: A girl of nine is wedged in a crack too narrow for <two.who>, with crusts scattered before it. She is too weak to run. She says that <parent> camps at <one.landmark>, and did not come last night.
    outcomes:
      - {when: The girl is got out, now: 'The girl is out of <two>, and pulls <parent> about <one.landmark> in a handcart. They will drive for the party for life. She cannot sleep except in a narrow place.'}
    deadline: {days: 5, now: 'The crack at <two> is silent. <parent> crawled from <one.landmark> to within twenty yards of it, and the waterskin lies there, full.', news: A carter and a child have died out by <one.landmark>., effects: {kill: <parent>}}
  - name: The piper's fee
    tone: wry
    cast: {piper: person}
    summary: <piper>, near <one.landmark>, can lead <two.who> anywhere with a pipe that now lies in <two>.
    ends:
      - at: wild
        name: Piper's perch
        where: [open, wooded, high, dry]
        seen: Someone in a parti-coloured coat lives on top of a boulder, with the ladder pulled up.
        text: <piper> was piping <two.who> away for a fee, sneezed, and dropped the pipe at <two>. For its return <piper.he> will lead them wherever the party likes, once, and does not ask who lives there.
        says: That rat-catcher who was going to rid us of monsters is up a rock <here.way>, at <here.landmark>.
        fact: True. The pipe that did it is at <two>.
      - at: lair
        text: A bone pipe lies trodden into the floor. At any note <two.who> all stand and sway for a round; at a wrong second note they attack. Scraps of parti-coloured cloth mark a flight towards <one.landmark>, where its owner hides.
    outcomes:
      - {when: 'The pipe is returned, and the creatures led off', now: '<two.who> have danced out of <two>, and are somebody else''s neighbours. <piper> has come down at <one.landmark>, and is offering to rid those people of them.', effects: {move: <two>}}
      - {when: The party keeps the pipe, now: '<piper> is still up the rock at <one.landmark>, and will teach one note a visit, for dinner. The tune that leads <two.who> has twelve.'}
  - name: The thistle shirt
    tone: wondrous
    cast: {victim: person he kin, sister: person she kin}
    summary: <victim> was turned into one of <two.who> of <two>, and his sister <sister> waits near <one.landmark> with the shirt that will turn him back.
    ends:
      - at: wild
        name: Silent weaver
        seen: A woman with blistered hands has just finished a shirt of thistles. She writes on a slate.
        text: <sister> may not speak until it is put on her brother <victim>, whom a curse made one of <two.who> of <two>. He has one blue eye. Dressing him takes <check dex> in a fight.
        says: A woman <here.way>, by <here.landmark>, has been knitting thistles for three years and won't say why.
        fact: True. <sister> is breaking a curse on her brother.
      - at: lair
        text: One of <two.who> is under a curse. He has a blue eye, never fights or speaks, and has scraped on the ground "I am <victim>. Tell my sister at <one.landmark>". Killed, he takes his own shape.
    outcomes:
      - {when: The shirt is put on him, now: '<victim> is a man again, but for one hand, where the sleeve was short. He understands the speech of <two.who>. <sister> has left <one.landmark>, and has her voice back.'}
      - {when: He is killed in the den, now: '<victim> lies at <two> in his own shape. <sister> sits on at <one.landmark>, and can never speak. The shirt would lift one curse from anyone else.', effects: {kill: <victim>}}
  - name: The last sentry
    tone: plain
    cast: {sentry: person}
    summary: <sentry> has held the post near <one.landmark> for nine years, because the order to withdraw got no further than <two>.
    ends:
      - at: wild
        name: Forgotten post
        seen: A ragged soldier challenges all comers from behind a much-mended wall.
        text: <sentry> will not leave without written orders. The war is nine years over, but the messenger was killed at <two>. Once relieved, <sentry.he> hands over the company's pay of <coins 280> and asks to join the party.
        says: There's a soldier <here.way>, at <here.landmark>, still fighting the last war. Call out before you go near.
        fact: True. The orders for <sentry> lie at <two>.
      - at: lair
        text: A dispatch case hangs from a horse's ribs. The order inside, nine years old, tells <sentry> at <one.landmark> that the war is over, and to give the pay chest to the bearer.
    outcomes:
      - {when: The orders are delivered, now: 'The post at <one.landmark> is shut up. <sentry> goes with the party, and never sleeps on watch.'}
      - {when: The sentry is given new orders, now: '<sentry> holds the post at <one.landmark> for the party, and keeps a dry bed, their stores, and a log of all that goes to and from <two>.'}
  - name: The spear and its bane
    tone: wry
    cast: {hunter: person, smith: person}
    summary: <smith> of <one> forged a spear against <three.who> of <three>; the hunter <hunter> lost nerve and is hiding with it near <two.landmark>.
    ends:
      - at: settlement
        text: Every household gave its spoons for a silver spear, to kill <three.who> of <three>. <hunter> marched off with it and is mourned as a hero. But <smith> has seen smoke at <two.landmark>, <two.way>, and offers <coins 60> to know.
      - at: wild
        name: Hero's hole
        where: [open, wooded, high, desert, oasis]
        seen: A small bird roasts on a silver spear outside a well-hidden dugout.
        text: <hunter> got this far from <one> and could go neither on nor back. The spear has <attack +3> against <three.who> of <three>. It is the party's, if they will say that <hunter.first> led the charge.
        says: I saw our dead champion's ghost <here.way>, near <here.landmark>. It was hanging out washing.
        fact: <hunter> is alive and ashamed, and still has the spear.
      - at: lair
        text: A wreath at the entrance honours <hunter> of <one>, who fell here with the silver spear made to kill <three.who>. There are no such bones, and no spear.
    outcomes:
      - {when: 'The creatures are slain, and the hunter given the credit', now: '<three> is empty. <hunter> has come home to <one>, and has had to unveil a memorial to <hunter.him>self. <smith> knows, and keeps the party''s edges sharp.', effects: {clear: <three>}}
      - {when: The hunter is marched home with the spear, now: '<one> has its spoons back, and <hunter> washes them. <three.who> of <three> are as bad as ever, and have eaten the wreath.'}
  - name: The willing guide
    tone: grim
    cast: {widow: person she, guide: person he}
    summary: <guide> leads travellers from <one> to <three> to be killed, and keeps their goods near <two.landmark>; the husband of <widow> was one.
    ends:
      - at: settlement
        text: <widow> has seen her missing husband's boots on the feet of <guide>, who guides travellers past <three>. She offers <coins 100> for proof. He is often away at <two.landmark>, and will gladly guide the party.
      - at: wild
        name: Guide's cache
        seen: Nine packs hang in a row under a tarpaulin, each neatly labelled with a date.
        text: They hold <coins 300> and the papers of nine people who hired <guide> in <one>. He camps his clients beside <three>, slips off, and returns at noon to strip the dead. A tenth label is ready, for a client who sets out <due>.
        says: There's a smuggler's store <here.way>, by <here.landmark>. Good packs, all in a row.
        fact: No smuggler. <guide> takes them from the travellers he leads to their deaths.
      - at: lair
        text: A tidy fire ring lies a stone's throw from <three.who>, among bones with no packs or boots. A stake beside it is baited with blood and fat, to draw them to the camp. <guide>, who leaves travellers here, has worn a path towards <two.landmark>.
    outcomes:
      - {when: The guide is brought to justice, now: '<guide> hangs at <one>, barefoot. <widow> has the nine packs from <two.landmark>, and wants them carried to nine families. <three.who> are going hungry, and ranging further.', effects: {kill: <guide>}}
      - {when: The guide is left at his own camp, now: '<guide> was tied to his stake beside <three>. <widow> of <one> has the boots back, and now warns every traveller of that path.', effects: {kill: <guide>}}
    deadline: {days: 7, now: 'There are ten packs at <two.landmark>. <widow> accused <guide> in the street at <one>, and has not been seen since. He still takes travellers past <three>, and wears her scarf.', news: A widow has gone missing from <one.name>., effects: {kill: <widow>}}
  - name: The driven beasts
    tone: plain
    cast: {miner: person}
    summary: <three.who> of <three> have turned on <one> because <miner> is smoking them out from <two.landmark>, to get at the silver under their den.
    ends:
      - at: settlement
        text: <three.who> of <three> kept away from here until this year. Now they come at night, stinking of sulphur. <one.ruler> offers <coins 150> for peace. Someone at <two.landmark> has been buying sulphur by the barrel, to smoke them out of their den.
      - at: wild
        name: Sulphur works
        where: [open, wooded, high, dry]
        seen: Yellow barrels surround a furnace, where a coughing figure is filling clay pots.
        text: <miner> throws pots of burning sulphur into <three> to clear <three.who> off a silver vein. That they go to <one> instead is not <miner.his> concern. <miner.first> has sunk a family's savings in it, and will fight.
        says: There's a mouth of hell opened <here.way>, at <here.landmark>. You can smell the brimstone.
        fact: It is a furnace. <miner> is driving <three.who> towards <one>.
      - at: lair
        text: Broken pots leak yellow fumes, and a thread of silver shows in the ground. <miner> throws them in to get at the silver, and has left barrow tracks to <two.landmark>. If the pots stop coming, the creatures stop raiding <one>.
    outcomes:
      - {when: The sulphur is stopped, now: '<three.who> keep to <three>, and <one> sleeps. The furnace at <two.landmark> is cold. The silver is still there, and <miner>, who is ruined, thinks of nothing else.'}
      - {when: The den is emptied for the miner, now: '<miner> is digging silver at <three>, and puts by a tenth for the party. People in <one> have worked out the sulphur, and want their dead paid for.', effects: {clear: <three>}}
  - name: The wedding ring
    tone: plain
    cast: {ghost: person she kin, husband: person he kin}
    summary: The ghost of <ghost.first> haunts <two.landmark> until her ring is fetched from <three> and shown to her husband, <husband> of <one>, who believes that she left him.
    ends:
      - at: settlement
        text: <husband> has not spoken a kind word since his wife, <ghost.first>, vanished twelve years ago. He believes that she ran off. Their daughter doubts it, and offers <coins 70> to anyone who will question the pale woman seen at <two.landmark>, <two.way>.
      - at: wild
        name: Pale walker
        seen: A transparent woman with a market basket searches the ground. Her left hand is missing.
        text: <ghost.first> was killed going home to her husband <husband> at <one>, and is thought there to have eloped. The hand, with her ring, was carried to <three>. Take the ring to her husband, and she points out a miser's <coins 220>, buried where she stands.
        says: A ghost <here.way>, by <here.landmark>, asks everyone what they're saying about her at home.
        fact: True. She is <ghost.first>, the lost wife of <husband> of <one>.
      - at: lair
        text: Among the oldest bones is a hand whose ring reads "<ghost.first> and <husband.first>, <one.name>". Set down, the hand turns to point at <two.landmark>, where her ghost waits.
    outcomes:
      - {when: The ring is taken to her husband, now: '<ghost.first> is gone from <two.landmark>, and has a stone at <one>. <husband> is going from door to door, clearing her name. His house is the party''s.'}
      - {when: The husband is brought to her, now: '<husband> has left <one> for a hut at <two.landmark>, where he and the ghost of his wife sit out in the evenings. She sees all that passes at night, and he tells the party.'}
  - name: The insured caravan
    tone: grim
    cast: {merchant: person, guard: person}
    summary: <merchant> of <one> sent a worthless caravan to be destroyed at <three> to collect on a bond, and the one survivor, <guard>, is hiding near <two.landmark>.
    ends:
      - at: settlement
        text: <merchant> is claiming <coins 1500> for a silk caravan wiped out near <three>. The guarantor suspects fraud, and offers <coins 150> for proof. One guard may have lived, and be begging at <two.landmark>.
      - at: wild
        name: Lame beggar
        seen: A one-legged beggar in a caravan guard's jerkin hides from anyone well dressed.
        text: <guard> has the written order from <merchant> of <one>, telling the caravan to camp beside <three>. The bales held straw, and six friends died so that the merchant could claim for silk. <guard.first> will testify if carried there and guarded at night.
        says: The beggar <here.way>, at <here.landmark>, is wearing the badge of that caravan where they all died.
        fact: True. <guard> can prove that it was meant to happen.
      - at: lair
        text: Twenty bales of "finest silk", sent by <merchant> of <one>, have burst and spilt wet straw. Someone had rubbed the wagons with lard, to draw the creatures. There are six bodies and a seventh boot, with a crawl mark leading towards <two.landmark>.
    outcomes:
      - {when: The fraud is proved, now: '<merchant> has been hanged at <one>. <guard> has a stool at the guarantor''s door, and can tell the party which caravans are honest. Six have been buried at <three>.', effects: {kill: <merchant>}}
      - {when: The order is sold to the merchant, now: '<merchant> has been paid, and is fitting out a larger caravan at <one>. <guard> was found dead at <two.landmark>. The party is invited to ride escort.', effects: {kill: <guard>}}
  - name: The fallen star
    tone: wondrous
    cast: {smith: person, watcher: person}
    summary: A star fell near <two.landmark> and crawled to <three>; <smith> of <one> wants it for iron, and <watcher> wants to put it back.
    ends:
      - at: settlement
        text: <smith> saw a star come down at <two.landmark>, <two.way>, and offers to forge it into a blade with <attack +1>. There is a gap in the night sky that makes the dogs howl.
      - at: wild
        name: Empty crater
        seen: A glassy pit has a scorched groove leading out of it. An astronomer is sewing a balloon of silk.
        text: <watcher> says that the star is a young one, and has crawled off to <three>. <watcher.first> begs to have it back before the smith of <one> gets it. Sent up by balloon, it shines thereafter over whichever way is home.
        says: Something fell out of the sky <here.way>, by <here.landmark>, and then I heard it crying.
        fact: True. The star has since crawled to <three>.
      - at: lair
        text: <three.who> huddle round a whimpering lump of white-hot iron the size of a loaf. It lights forty feet, and does <damage 1d6> to bare hands. Its burnt trail leads back to <two.landmark>.
    outcomes:
      - {when: The star is sent back up, now: 'The gap in the sky is filled, and that star stands over whichever way is home. <watcher> charts it from <two.landmark>. <smith> of <one> works with the shutters closed.'}
      - {when: The star is forged, now: '<smith> of <one> has made a blade that whimpers on clear nights. <watcher> stays at <two.landmark>, and says that a much larger star has begun to move.'}
  - name: The shed crown
    tone: wondrous
    summary: The lord of all deer waits near <one.landmark> for the antler that <two.who> dragged off to <two>. Until he is whole, nothing wild will breed.
    ends:
      - at: wild
        name: One-antlered stag
        where: [open, wooded, high, wet]
        seen: A stag as tall as an elm stands with his head dragged to one side. Birds nest in his single antler, and their eggs are cold.
        text: This is the lord of all deer. He sheds and takes up the same antlers each year, and one was carried off to <two>. No wild thing has borne young since. Made whole, he breathes on each helper, who can never afterwards be lost under open sky.
        says: There's a dead tree <here.way>, by <here.landmark>, that's in a different place each morning.
        fact: It is the antler of a living stag, whose other one is at <two>.
      - at: lair
        text: <two.who> shelter under an antler twenty feet across, which is in leaf. It belongs to the lord of all deer. Wounds heal overnight beneath it, while it lies here. It takes four to carry, and every tine bends towards <one.landmark>. A carver would give <coins 500> for it.
    outcomes:
      - {when: The antler is carried back, now: 'The stag has gone from <one.landmark> with his head level, and every nest and earth is full. Wounds no longer heal at <two>, and <two.who> have grown wary.'}
      - {when: The antler is sold or kept, now: 'The stag lies at <one.landmark>, with moss growing over him. There are no fawns or fledglings, and <two.who> of <two> must come to the farms for food.'}
  - name: The singer in the den
    tone: wondrous
    cast: {singer: person she kin, son: person he kin}
    summary: <singer> of <one> has kept <two.who> of <two> from her home for nine years by singing to them, and has become partly song.
    ends:
      - at: settlement
        text: Nothing from <two> has troubled this place since <singer> went there to sing <two.who> to sleep, nine years ago. She must do it every night. Her son, <son.first>, is to be married, and wants her there, whatever follows.
      - at: lair
        text: At dusk <two.who> lie down round a woman through whom the wall can be seen. She is <singer> of <one>. She sings to keep them from her home, and is slowly turning into the song. She can be spared for as long as someone else keeps up the song, which takes <check cha> each night.
        says: A ghost sings <here.way>, at <here.landmark>, to draw people in for the killing.
        fact: False. <singer> is alive, and keeps the killers quiet.
    outcomes:
      - {when: Someone keeps up the song for the wedding, now: '<singer> danced at her son''s wedding, with the candles showing through her, and has gone back to <two>. Her stand-in can quiet one beast a day with that tune.'}
      - {when: 'The den is emptied, and she is freed', now: '<singer> is home at <one>, and a little more solid each month. At dusk she still sings towards <two>, and weeps for them.', effects: {clear: <two>}}
  - name: The marked door
    tone: grim
    cast: {elder: person, girl: person she}
    summary: <elder> of <one> chooses which house <two.who> of <two> will take from, by daubing its door. This time it is that of <girl>.
    ends:
      - at: settlement
        text: Each season <two.who> come from <two>, empty one house, and touch no other. <elder> secretly chooses a house that is a burden, and baits its door with grease. <girl>, who nurses two sick parents, has found it on her own, and it will not scrub off. They will come <due>.
      - at: lair
        text: Six doors lie here, licked to the grain. Outside is a crock of grease, with which <elder> of <one> marks the house that <two.who> may take. Before that they killed a dozen a season, at random. They will follow the smell anywhere.
        says: Those things <here.way>, by <here.landmark>, only take sinners.
        fact: False. They take whoever <elder> has chosen.
    outcomes:
      - {when: The den is emptied, now: 'Nothing comes from <two>. <girl> and her parents live. <elder> is still honoured in <one>, and still keeps a list of who is a burden.', effects: {clear: <two>}}
      - {when: The grease is put on the elder's door, now: '<elder> has been taken. Nobody in <one> has touched the crock since, and <two.who> of <two> kill at random again. People are asking <girl> to choose.', effects: {kill: <elder>}}
    deadline: {days: 6, now: 'The house of <girl> stands empty in <one>, and a seventh door lies at <two>. <elder> spoke at the funeral, and has chosen a lame cobbler next.', news: Another household has been taken at <one.name>., effects: {kill: <girl>}}
