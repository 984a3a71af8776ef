situations:
  - name: Fallen sky barge
    tone: wondrous
    cast: {age: age}
    seen: A barge of <age> lies on its side, broken-backed, as if dropped. Its ballast stones strain upward against a net of chains.
    twists:
      - cast: {dungeon: dungeon}
        truth: Each of the five remaining stones lifts as much as one person weighs, and hums when a cloud goes over. Cutting the net frees them all at once; holding one takes <check str>, and holding two takes the holder. One would be a help in any shaft of <dungeon>.
        says: The wreck <here.way> was dropped by a whirlwind, and there's nothing in her but stones.
        fact: She flew. Each stone lifts a person's weight.
      - cast: {mark: landmark, prize: valuable}
        truth: She would fly again if the earth were shovelled out of her, a day's work. She rises sixty feet, her ribs creaking and her swallows with her, and sails, unsteerable, to her old mooring over <mark>. There she comes down hard, for <damage 1d6> to all who have not roped themselves in.
        secret: The jolt bursts a locker under the helm, which rattles in flight. It holds <prize>.
  - name: Brass ploughman
    tone: plain
    where: [open]
    never: [islet]
    cast: {age: age}
    seen: A brass man made by <age> is ploughing one furrow, round and round. It is now twelve feet deep.
    twists:
      - tone: wry
        cast: {town: settlement, lair: lair}
        truth: One knee has seized, so that he can only turn left. Oiled, with <check dex> to keep clear of the share, he goes straight for sixty miles, through walls and all. As he now faces, that means <town>. A patient hand could aim him at <lair.place>.
        says: The brass man <here.way> has been ploughing the same ring since the world began. All he wants is a drop of oil.
        fact: True. Once oiled he goes straight, through anything.
      - tone: grim
        truth: He has cut down through a plague pit, and the trench walls bristle with arms, many still wearing rings. He does not turn aside for the living either. Each lap gives three rounds to pull out <coins 20>, for ten laps. Staying a fourth round doubles it, and means <save dex> or <damage 2d6>.
  - name: Speaking tube
    tone: plain
    never: [glacier, islet]
    cast: {age: age}
    seen: A lead pipe stamped by <age> sticks out of the ground, bent over at the height of a mouth. It is stopped with a whistle.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: Its other end is under the floor of <town.inn> at <town>, where it is thought to be a god. Whatever is said down it is obeyed, within reason, and <coins 45> in offerings awaits instructions. A third greedy command brings someone who stops it with lead.
      - tone: grim
        cast: {mark: landmark}
        truth: A courteous voice answers, from a shelter sealed at <age.fall>. Thirty of his people still live there, and ask if it is safe to come out. Their hatch is under six feet of soil, thirty paces east of <mark>. They promise all that they have to be dug out, and do have <coins 250>.
        secret: He asks more than once how many are in the party, and whether any are young. They ran out of stores long ago, and will eat their rescuers.
        says: There's poor souls buried alive, calling up a pipe <here.way>. Somebody should dig them out.
        fact: They are near <mark>, and have been eating each other for centuries.
      - cast: {dungeon: dungeon}
        truth: The far end comes up beside the entrance of <dungeon>. Whatever passes there can be heard, and a voice sent down it booms out of the ground. A friend left here could give a false alarm, or play a god, at an agreed hour.
  - name: Royal menagerie
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: Rows of stone cages built by <age> stand open, each with a carving of its inmate. The last and largest is still locked.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: One carving shows a creature just like <terror>, small as a cub, lying down to three notes on a pipe. It has never forgotten them. This works once, for 1d4 rounds. The pipe hangs in the locked cage, where the keeper slept. Opening that takes <thief locks>.
        says: All the monsters in this country were bred in the cages <here.way>.
        fact: Half true. <terror> is pictured there, with a way to calm it.
      - tone: grim
        cast: {one: creature troll, mark: landmark}
        truth: The locked cage holds <one>, which has lived on its own fingers since <age.fall>. It begs for release, and swears to eat nobody until it reaches <mark>. Its jewelled collar is worth <coins 260>. It keeps its word exactly.
        secret: The collar is all that makes it keep its word, so it should be left on until then. The carving shows a keeper fastening it on.
  - name: Boundary god
    tone: plain
    needs: [settled]
    never: [glacier]
    cast: {age: age}
    seen: A squat stone figure of <age> has a face on each side. One is smiling and smeared with fat. The other has been gagged.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Whoever moves it moves the border of the land's luck. Crops thrive on the smiling side, where <town> lies. On the other side the children are born small, and few live. Ungagged, that face begs to be turned round for just one year. The harvest at <town> would fail, and its people would know who did it.
        says: We grease the old stone <here.way> every spring, and have never had a bad harvest. Those over the way are just idle.
        fact: The luck goes to whichever side it smiles on, and is taken from the other.
      - tone: wry
        cast: {lair: lair}
        truth: "The smiling face lies, and the gagged one tells the truth, rudely. Each answers one question a visitor about anything within a day's walk. Both volunteer an opinion of <lair>: one says that they are harmless, and the other gives their number."
  - name: Armoury pit
    tone: plain
    never: [glacier, swamp, mangrove]
    cast: {age: age}
    seen: A shaft lined by <age> drops fifty feet. The bottom bristles with weapons, all point upward and all free of rust.
    twists:
      - tone: wondrous
        cast: {item: item}
        truth: These were laid down at the end of a war, and each was sworn never to draw blood again. They have kept the oath longer than their owners did. They stun instead of killing. Among them is <item>. The climb takes <thief climb> or a rope, and a fall does <damage 5d6>, none of it fatal.
      - truth: A lodestone in the floor drags down any iron brought to the edge; a wearer of mail must <save str> or go too, for <damage 4d6>. Chipped out with wooden tools, the stone <term heavy> is worth <coins 300>, and would disarm anyone it was rolled at.
        secret: Nails have been drawn from a plank at the rim, and lie in a line pointing inward.
        says: There's swords enough for an army down the hole <here.way>. Armed men who see them throw themselves in.
        fact: Half true. A lodestone pulls them.
      - tone: grim
        cast: {band: group skeleton, lair: lair}
        truth: It is a barracks, and <band> lie beneath their spears, where they were thrown so as not to be paid. Throwing down <price 30> hires them for one battle, and they will march as far as <lair.place>. Unless paid again afterwards, they turn on the employer.
  - name: Glass coffin
    tone: plain
    cast: {age: age}
    seen: A person in the dress of <age> lies under a glass lid, breathing once a minute. A small hammer hangs beside it on a chain.
    twists:
      - tone: wondrous
        cast: {who: person, town: settlement, prize: valuable, dungeon: dungeon}
        truth: <who> was laid here with a fever until a cure should be found. Any village herbalist now knows it. Woken, <who.he> lasts three days, just long enough to reach <town>, and asks at every turn after rivers that have moved. <who.he> wears <prize>, and has dreamt all this while of <dungeon>, room by room.
        says: There's a dead queen under glass <here.way>, by <here.landmark>, who has never rotted.
        fact: False. The sleeper is waiting for a common fever cure.
      - tone: grim
        cast: {hero: adventurer magician, town: settlement}
        truth: This is <hero>, a prisoner, with twelve years left to serve out of nine hundred. Released early, <hero.he> is charming and useful for a month. Then <hero.he> resumes the work that earned the sentence, a mirror made of living eyes, and starts collecting in <town>.
        secret: The hammer is for a warder. It is silver, and one tap of it on the brow puts the prisoner back to sleep.
  - name: Great balance
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: A pair of scales built by <age> stands twenty feet high. One pan rests on the ground, though both are empty.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: It weighs deeds. Whoever sits in the high pan and lifts the other has done more good than harm, and gains 1 <term hp> for life. Whoever does not is thrown thirty feet, for <damage 2d6>. It weighs each person once. It has stood tilted since the last great wrong was done here, and would come level for a whole day of good weighings. A woman in <town> has been gathering people to try.
        says: The big scales <here.way> weigh your soul, and kill you if it's wanting.
        fact: They weigh deeds. The wanting are thrown, and mostly live.
      - cast: {local: person, home: settlement}
        truth: The low pan holds an invisible ingot <term heavy>, worth <coins 350>, left as a ransom. Dusted with soot, it proves to be gold. Only <local> of <home>, who is blind, would trust it enough to buy.
        secret: Lifting it off drops the other pan on whoever is beneath, for <damage 2d6>. The ground there is dented.
  - name: Orrery hill
    tone: wondrous
    where: [open, high]
    cast: {age: age}
    seen: Stone balls the size of cottages sit in circular grooves cut by <age>. One has jumped its track and lies against a rock.
    twists:
      - cast: {lair: lair}
        truth: The stray ball is the moon. Levered back, a day's work for four, it can be rolled to any place in its groove, and the real moon follows for one night. Full dark or full light could be arranged for a visit to <lair.place>.
        says: The moon's been out of step since a ball came off its track <here.way>, and nothing can be done.
        fact: It can be put back. Moving the ball moves the moon for a night.
      - cast: {mark: landmark}
        truth: "The stray is a world that no longer exists. It is hollow, and a crack shows tiny cities of real silver, worth <coins 280>. Chipping them out shifts it: on a 2 in 6 it rolls, and does not stop until it reaches <mark>."
        secret: Lamps are lit in the smallest city after dark. Through a drop of water, people can be seen on its roofs, looking up.
      - cast: {one: creature animated statue, lair: lair talks}
        truth: The keeper, <one>, pushes each ball a little every night, and is centuries behind because of the stray. For a day's help it foretells the next eclipse, which is real and in 2d6 days. That could overawe <lair>.
  - name: Milestone zero
    tone: wondrous
    never: [glacier, islet]
    cast: {age: age}
    seen: A gilded post set up by <age> gives the distance to sixty cities. Every figure has been struck out but one, which is changing.
    twists:
      - cast: {town: settlement}
        truth: The last city walks, underground, a mile a day, and steers by this post. It is ninety miles off. On its way here its spires will plough through <town>, unless the post is dug up and carried well to one side.
        secret: The post <term heavy> is worth <coins 180>. The city follows it to any buyer.
        says: The number on the gold post <here.way> goes down by one every day. I don't like to think what happens at nought.
        fact: True. A buried city is homing on it.
      - cast: {dungeon: dungeon}
        truth: The figure is the distance to whatever the last person to touch it most wants. It now measures the way to <dungeon>, for a treasure seeker whose pack still lies here. A flake of the gilding warms as one nears one's own desire, for a week.
  - name: Colossal hand
    tone: plain
    never: [wet]
    cast: {age: age}
    seen: A stone hand carved by <age> rises from the ground, big enough to hold a cart. It is clenched, and something gleams between the fingers.
    twists:
      - tone: wondrous
        cast: {item: item, dungeon: dungeon}
        truth: "It holds <item>, and opens for anyone who clasps its smallest finger. That binds them to the promise cut on its wrist: to sleep one night inside <dungeon>, where the rest of it lies, and tell it that the hand is well. Defaulters' right hands clench for good."
        says: There's a giant buried <here.way>, who died clutching his gold.
        fact: It is stone, and gives up a magic item for a promise.
        promises: {dungeon: "One wall is the cheek of a buried colossus, with an ear big enough to speak into."}
      - tone: grim
        truth: The gleam is the armour of the last man to climb in after the bait, a gold apple worth <coins 200>. He is pressed as thin as a plate. Blood on the wrist opens the hand for three rounds. It shuts on the slow, who must <save dex> or take <damage 3d6>.
        secret: The apple is on a chain, which takes two rounds to break. A stout log would prop the fingers.
  - name: Oil cistern
    tone: plain
    never: [wet, glacier]
    cast: {age: age}
    seen: Steps cut by <age> go down to a black, level pool that smells of lamps. Old scorch marks fan out from the doorway.
    twists:
      - cast: {town: settlement}
        truth: It holds enough oil for three hundred flasks. Any flame on the steps sets off the vapour, and all within thirty feet must <save dex> or take <damage 3d6>. The last carriers from <town> are shadows on the wall, and nobody there will come near.
        says: The black pool <here.way> breathes fire at thieves.
        fact: It is lamp oil, and safe for anyone who brings no flame.
      - tone: grim
        cast: {band: group zombie}
        truth: It is embalming oil, and <band> lie at the bottom in perfect condition, wearing <coins 240> in rings. They rise if touched, too slippery to hold and very easy to light. A body steeped here overnight never rots.
      - truth: The oil is a foot deep, over water, and sealed jars lie on the bottom with <coins 190>. Each of the four dives takes <check con>. Divers come up black, slippery and very inflammable for a day, and can squeeze through any gap that admits their head.
  - name: Counting frame
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: A counting frame of <age> stands as tall as a house, with millstones for beads. Now and then one slides across by itself.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: It keeps count of the living in <local.home>. A bead pushed over by three strong people means a birth there within the year, and one pushed back a death. <local> has buried three this season, and has begun following neighbours who go out at night.
        secret: Fresh crowbar marks show on the side for deaths. A couple who want a child come each new moon with an ox, and have been pushing the wrong way.
      - tone: wondrous
        cast: {mark: landmark}
        truth: "It has been working out one sum since <age.fall>, with a sound like slow surf, and finishes in 1d6 days if a fallen rock is cleared from the third wire. Then the beads fall into a map, which marks where its makers hid their last store: fifty paces south of <mark>, two yards down. <coins 380> is left."
        says: The big beads <here.way> used to click all night. They've stopped, so whatever they were counting has run out.
        fact: They are only jammed. Freed, they finish a sum that locates a treasure.
        promises: {mark: "Fifty paces south and two yards down is a store of the ancients, with <coins 380>."}
  - name: Pilgrim's boots
    tone: plain
    never: [glacier, islet]
    cast: {age: age}
    seen: A pair of iron boots made by <age> stands on a plinth. Two ruts lead away from it, and the same two lead back.
    twists:
      - cast: {dungeon: dungeon}
        truth: Whoever puts them on is marched to <dungeon> and back at three times walking pace, over any ground, and cannot stop on the way. They pause for one hour at the entrance. The wearer arrives home needing a day's rest.
        says: The iron boots <here.way>, by <here.landmark>, will take you anywhere you care to name.
        fact: False. They march to <dungeon> and back, and nowhere else.
      - tone: grim
        cast: {terror: great-lair}
        truth: They carry out a sentence of banishment, and walk the wearer to <terror.place>. They come back empty. The buckles, worth <coins 120>, can be undone only from inside the boots, with <check dex> each mile.
        secret: A small bone rattles in the left one. Filled with poisoned meat, they would carry that just as well.
      - tone: wondrous
        cast: {mark: landmark}
        truth: They were made for a pilgrim who died on the way, and have finished the journey for her every night since, to <mark> and back, striking sparks. Anything put in them goes too, and returns blessed; a flask of water comes back holy. A wearer loses all the skin of both feet, for <damage 2d6>.
        secret: Others who could not go have left coins in a slot in the plinth. It has never been emptied, and holds <coins 160>.
  - name: Painted room
    tone: wondrous
    never: [wet, glacier, desert, salt-flat, islet]
    cast: {age: age}
    seen: One room of a house of <age> survives. Its walls are painted with a garden so fine that real bees keep knocking against it.
    twists:
      - cast: {local: resident}
        truth: The painted gate opens. Inside is an acre of windless summer, where wounds heal in a night. Each night there leaves the sleeper a little flatter; after the third they cannot leave. The youth by the fountain is a missing cousin of <local> of <local.home>.
        secret: He could be brought out on his piece of plaster, and would fill out over a month.
        says: There's a new figure in the wall picture <here.way>, and it's the image of a lad who went missing.
        fact: True. The painting can be entered, and keeps those who linger.
      - cast: {town: settlement}
        truth: Anything freshly painted on the wall can be picked off it, real until the next rain. Enough of the old colours remain for three things the size of a dog. The pots would fetch <coins 210> in <town>.
  - name: Bronze nurse
    tone: plain
    never: [wet]
    cast: {age: age}
    seen: A bronze woman of <age>, twelve feet tall, kneels with her arms curved round nothing. She is warm, and hums four notes.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: She was made to shelter children through <age.fall>. Whoever sleeps in her arms is safe from everything, and wakes healed, but she will not let go of anyone under twelve. A boy from <town> is shut in her breast, fed and well. His mother comes daily to put her ear to the bronze. The nurse is waiting to be told that the bad time is over, and does not know the language.
        secret: She opens if she is sung the fifth note, which any mother would supply without thinking.
        says: There's a metal woman <here.way>, by <here.landmark>, who eats children. You can hear one crying in her.
        fact: Half true. She is keeping him safe, and will not stop.
      - tone: grim
        cast: {lair: lair man-eater, prize: valuable}
        truth: Her child was carried off, and its bones have come to lie among the rest at <lair.place>, in a bronze bib. Laid in her arms, they quiet her for good, and she lets fall <prize>. Until then she snatches at the smallest visitor, who must <save dex> or be held all night.
        promises: {lair: "Among the bones are a child's, in a bronze bib."}
  - name: Sundial court
    tone: wondrous
    never: [glacier, desert, salt-flat]
    cast: {age: age}
    seen: A sundial of <age> fills a paved court. Its shadow points the wrong way, and the weeds beneath the shadow are in seed.
    twists:
      - cast: {prize: valuable}
        truth: Whatever lies in the shadow ages a year a minute. A dropped acorn is a tree within the hour, locks rust through, and sleepers die. The shadow sweeps round daily, with forests rising and falling in it. At the foot of the pointer, which the shadow never leaves, lies <prize>.
        secret: A long pole would do, if used quickly. The ground is littered with rotten ones.
        says: Don't shelter in the old court <here.way>. There's a plague there that turns the hair white.
        fact: It is a sundial's shadow, which ages whatever it touches.
      - cast: {dungeon: dungeon}
        truth: Walking once round it against the sun undoes the last hour, for the walker's body alone, wounds and all. It works once in a life. The bronze pointer <term heavy> carries the power with it for three uses, and could be set up outside <dungeon>.
  - name: Tribute chute
    tone: plain
    never: [glacier, swamp, mangrove, islet]
    cast: {age: age}
    seen: A stone mouth carved by <age> gapes at ground level, with a polished slide for a tongue. Above it are cut a sheep, an ox and a person, each with a row of tallies.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: It still pays. A sheep sent down brings <coins 12> rattling into a cup, and a person <coins 150>. <local> of <home> has lately grown rich, and is always looking for new servants.
        secret: Nobody has been eaten. Five servants and the bones of many sheep are in a vault sixty feet down, in the dark, beside the coin hopper (<coins 300>).
        says: There's a stone mouth <here.way>, near <here.landmark>, that eats servants.
        fact: Half true. It buys them, and they are alive below.
      - cast: {mark: landmark}
        truth: The slide runs for miles in the dark and ends in the open beside <mark>, after nine minutes. Riders take <damage 1d4> unless they sit on a shield. All that has been sent down since <age.fall> lies buried in the bank there, and a day's digging yields <coins 3d6*10>.
  - name: Line of skins
    tone: plain
    seen: Five human skins hang on a line that is tied to nothing at either end. They are whole, clean and buttoned up the back.
    twists:
      - tone: grim
        cast: {dungeon: dungeon, spell: spell}
        truth: A magician wore them in turn, and died in <dungeon> in the sixth. Each is a perfect disguise, but a wearer must <save wis> each dawn or the buttons heal over. Inside the oldest is tattooed <spell>, which serves as a scroll.
        says: There's a flayer at work <here.way>. Five skins, and the line's not full.
        fact: They are old, and were a magician's disguises. They can be worn, at a risk.
        promises: {dungeon: "A dead magician lies here, buttoned into a skin that is not his own."}
      - tone: wondrous
        cast: {town: settlement}
        truth: Their owners left them here to run as beasts for one night, and a passing hunter pegged them out of reach. Five thin wild dogs watch from cover. They are a family from <town>, and are forgetting it. Given back their skins, they will teach a friend to run with them, on one night in the year. The line stays wherever it is stretched.
        secret: There were six. The hunter took the smallest, to sell, and is drinking at <town.inn>.
  - name: Escaped spell
    tone: plain
    seen: A patch of air hums and smells of struck flint. Letters crawl over nearby stones, and scatter when looked at.
    twists:
      - tone: wondrous
        cast: {spell: spell}
        truth: "It is <spell>, loose since its owner died, and grown wild and beautiful: it has been teaching itself to the lichen. It can be coaxed into a blank book with good ink and <check int>. On a failure it gets into the reader instead, and casts itself when they are next afraid."
        says: There's a cursed spot <here.way> where the stones write on themselves.
        fact: No curse. A stray spell lives there, and can be caught.
      - tone: wry
        cast: {spell: spell, town: settlement}
        truth: It eats writing, and strips one page a round from any book or map within ten feet. Fed a whole volume, it lays <spell> on the last leaf. The debtors of <town> dream of having it led to the lender's books. It follows a trail of written scraps.
      - tone: wry
        cast: {terror: great-lair}
        truth: It is a summoning with no name filled in. The next creature named aloud here arrives at once, for one minute, in whatever mood it was in. That would hold even for <terror>.
        secret: Scattered about are a surprised-looking dead cod, somebody's mother's shawl, and a hoofprint burnt into the rock.
  - name: Sword in the anvil
    tone: plain
    needs: [settled]
    never: [glacier]
    seen: A sword stands upright in an anvil. The ground round it is trampled bare, and an old bench faces it.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: It comes out for anyone who has never wanted to be in charge. The drawer is rightful ruler of <town>, whose people will insist. <town.ruler> comes out weekly with a pot of glue.
        says: Only the strongest hero in the world can pull out the sword <here.way>, and then he gets to rule us.
        fact: Strength is no use. It yields to someone who does not want to rule.
      - tone: grim
        cast: {town: settlement, item: item}
        truth: It pins the shadow of something that once emptied <town>. Drawn with <check str>, it is a plain sword, and the anvil splits to show <item>. The shadow slides away, and smothers one sleeper there each night until it is pinned again, by lamplight, with the same blade.
        secret: The anvil's shadow has fingers, and does not move with the sun. The bench was for a watchman.
  - name: Mirror in the open
    tone: plain
    seen: A tall looking glass stands by itself in the weather, perfectly clean. It shows the party, and one more.
    twists:
      - tone: wondrous
        cast: {who: person, lair: lair}
        truth: The extra figure is <who>, who stepped in to escape <lair>, and has since walked for years through the country behind, where the sun rises in the west. <who.he> cannot get out unless somebody changes places. Any creature will do that walks in willingly. <who.first> has looked out of every mirror within thirty miles, and remembers what each room held.
        says: Count yourselves in the glass <here.way>. You'll come out one over.
        fact: True. Someone is trapped in it.
      - tone: grim
        cast: {town: settlement}
        truth: The extra one is whoever hates the viewer most, shown as they are at this moment. The glass <term heavy> keeps the gift if moved, and breaks at the first fall. <town.ruler> of <town> has men out searching for it, and would see an only child.
  - name: Walking hut
    tone: plain
    where: [wooded, wet]
    seen: A hut lies on its side, with two great scaly legs sticking out from under it. One foot is in a bear trap.
    twists:
      - tone: wry
        cast: {item: item}
        truth: Freed with <check str>, it kicks once (<save dex> or <damage 2d6>) and then follows like a hen for a week, sleeping six. After that it goes home to its mistress, who sends <item> by crow, and a bill for breakages.
        says: There's a house <here.way> that's hurt its leg. You can hear it creaking for miles.
        fact: True. It is grateful to whoever frees it.
      - tone: grim
        cast: {local: resident, one: creature hag}
        truth: The trap was set by <local> of <local.home>, whose nephew is shut inside, being fattened. A small finger shows at a chink. The hut opens its door only when upright, and then runs. Its owner, <one>, is due back in 1d4 hours, and has left <coins 170> in the oven.
        secret: Given a boulder to sit on, the hut broods it with the door ajar, and the other cages can be seen.
  - name: Bottled storm
    tone: plain
    where: [high, open]
    seen: A green bottle is wedged in a cleft, with wire over its cork. Tiny lightning flickers inside, and the rock round it is fused.
    twists:
      - tone: grim
        cast: {town: settlement, terror: great-lair}
        truth: "Uncorked, it gives an hour of tempest a mile wide, in which nothing can fly, shoot or hear. It is also all of this year's rain for <town>, where the fields are turning brown. Their goats are dead, and the old have stopped drinking. It could be opened only once: there, or at <terror.place>, where it might save more lives."
        says: Not a drop since that pedlar was whipped out of here. He went off <here.way>, with a bottle.
        fact: True. He bottled their rain.
      - tone: wondrous
        cast: {prize: valuable}
        truth: "A ship is in there too, with nine living sailors, who have been rounding the same cape for thirty years. Opened over deep water, it frees them: the ship grows out of the neck under full sail, and the captain throws <prize> ashore as she goes. Opened on land, it drops a ship on the opener, for <damage 4d6>."
        secret: A speck of a flag is signalling. Seen through a drop of water, it is the sign for shoals.
  - name: Apprentice's brooms
    tone: wry
    never: [dry, glacier, islet, tundra]
    seen: Sixty brooms with little arms carry buckets from a spring to a ruined tower, which has been overflowing for years.
    twists:
      - cast: {lair: lair}
        truth: They obey whoever wears the master's hat, now at the bottom of the flooded stair. The dive takes <check con>. They understand only fetch water and pour it there, but given a week they could drown out <lair>.
        says: The bog <here.way> wasn't there until some lad tried to get out of his chores.
        fact: True. Enchanted brooms are still at it.
      - cast: {who: person, spell: spell}
        truth: The apprentice, <who>, is grey now, and has lived on the roof ever since. Any broom that is broken becomes two. They stop if the buckets are holed, and <who.he> gives the master's last scroll, <spell>, to whoever thinks of it.
  - name: Chalk circle
    tone: wry
    cast: {one: creature bailiff devil}
    seen: In a circle of chalk, under a small roof to keep the rain off, <one> sits on a stool. The roof leaks.
    twists:
      - cast: {dungeon: dungeon, local: resident}
        truth: The summoner went to fetch a pen, thirty years ago. The devil offers one true answer about <dungeon> for each inch of chalk rubbed out. The line is four inches wide. Once free, it collects the summoner's debt from <local> of <local.home>, the heir.
        says: There's a devil <here.way>, by <here.landmark>, in a ring that'll hold him till doomsday.
        fact: Half true. The ring is chalk, and the roof leaks.
      - truth: It drew the circle itself, being in hiding from its employers over a shortfall. It will do anybody's accounts, or undo them, for fresh chalk and a sound roof. If the line is scuffed it is dragged under within the hour, and the informer is paid <coins 300> in coins too hot to hold for a week.
        secret: The chalk is on its own fingers, and the writing round the ring faces outward.
      - cast: {town: settlement}
        truth: It holds the soul of the richest person in <town>, on paper, and will dice for it against any other. Whoever wins the paper may name their price to the signer, up to <coins 500>. Whoever loses can never again be healed by magic.
        secret: Its dice have no ones. It is bound to accept a challenger's dice if asked.
  - name: Alchemist's crater
    tone: plain
    never: [glacier]
    seen: A neat round crater holds the bottom half of a house. On a bench, quite undamaged, stand three flasks and a page of notes.
    twists:
      - tone: wry
        cast: {local: resident}
        truth: The red flask heals all wounds, the clear one turns a pound of lead to gold (<coins 200>), and the blue one made the crater. Jolted, it does <damage 6d6> to all within thirty feet. The notes name <local> of <local.home> as having paid in advance for the blue, to sink a well with.
        says: We found the alchemist's door in our top field, and he lived <here.way>. There can't be a thing left.
        fact: Three flasks are. Two are precious, and one is a bomb.
      - tone: grim
        cast: {item: item, who: person}
        truth: The alchemist, <who>, is still here, spread thinly through the air, feeling every gust, and can write in the dust. The grey flask, poured out at dawn, would gather <who.him> together, and earn <item> from under the hearth. The other two are poison, and their fumes do <damage 2d6>.
        secret: "The apprentice was standing close by, and will be gathered into the same body. The child has been writing too, lower down, and only the one word: no."
  - name: Thread maze
    tone: plain
    never: [glacier, wet]
    seen: Red thread is strung between hundreds of pegs, ankle high, in a maze an acre wide. A box sits in the middle.
    twists:
      - tone: wry
        cast: {item: item, rivals: party}
        truth: Walked properly, it takes an hour and <check int>, and the box holds <item>. Anyone who steps over a thread shrinks to the height of a thumb until they have found the way out, an hour later, with <damage 1d6> from spiders.
        secret: A tiny campfire smokes in one corner. Two porters of <rivals> have been there since last week, and have domesticated a beetle.
        says: There's a box <here.way> with only a bit of wool round it, and nobody's ever fetched it.
        fact: True. Stepping over the thread shrinks the cheat.
      - tone: grim
        cast: {prize: valuable}
        truth: It keeps a curse busy, which shows as a shiver travelling along the thread. The box holds what it is after, <prize>. Break the thread or take the bait, and it goes for the thief, who loses a tooth each dawn, and then nails, until the thing is back in its box and the maze restrung.
      - tone: wry
        cast: {band: group kobold, prize: valuable}
        truth: Every thread is a tripwire, and the box holds a note saying Well done. This is the examination ground of <band>, who watch from a ditch with slates. Anyone who crosses untouched, with <thief traps>, is made a professor, and invested with <prize>.
