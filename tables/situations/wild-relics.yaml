situations:
  - name: Fallen sky barge
    tone: wondrous
    cast: {age: age}
    seen: A barge of <age> lies on its side, broken-backed, as if dropped. Its ballast stones strain upward against a net of chains.
    twists:
      - cast: {dungeon: dungeon}
        truth: The barge once flew, held up by these stones. Each of the five that remain lifts as much as one person weighs, and hums when a cloud goes over. Cutting the net frees them all at once; holding one takes <check str>, and anyone who holds two is carried into the sky. One would float a person down any shaft of <dungeon>.
        says: The wreck <here.way> was dropped by a whirlwind, and there's nothing in her but stones.
        fact: She flew. Each stone lifts a person's weight.
        outcomes:
          - {when: The net is cut, now: 'The broken barge of <age> has settled into the ground under a heap of slack chain. On clear days a stone can be seen hanging far above it, and hums before rain.'}
      - cast: {mark: landmark, prize: valuable}
        truth: The barge would fly again if the earth that has silted into her were shovelled out, a day's work. She rises sixty feet, with the swallows that nest in her, and sails, unsteerable, to her old mooring over <mark>. There she comes down hard, for <damage 1d6> to all who have not roped themselves in.
        secret: The jolt bursts a locker under the helm, which rattles in flight. It holds <prize>.
        outcomes:
          - {when: She is flown to her mooring, now: 'A barge-shaped bed of nettles is all that is left here. The barge of <age> lies beside <mark>, stove in, and lifts a foot at every sunrise. Her swallows fly between the two places.'}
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
        outcomes:
          - {when: He is oiled and let go, now: 'A straight furrow leaves a ring-shaped trench and runs through <town>, by way of several bedrooms. It is called New Street, and its residents would like a word with whoever had the oil.', news: 'A brass man has ploughed straight through <town.name>, and gone on.'}
          - {when: He is aimed at the lair, now: 'A furrow runs from a ring-shaped trench to the horizon, through <lair.place>. The tenants have moved out. Carters use it as a road, and somebody has put in turnips.', effects: {move: <lair>}}
      - tone: grim
        truth: He has cut down through a plague pit, and the trench walls bristle with arms, many still wearing rings. He does not turn aside for the living either. Each lap gives three rounds to pull out <coins 20>, for ten laps. Whoever stays a fourth round gets double, but must <save dex> or take <damage 2d6> from the plough.
        outcomes:
          - {when: The rings are pulled out, now: 'The brass ploughman circles in his trench, through a plague pit, between walls of broken fingers. He has turned up a lower layer, wrapped in tarred cloth, where the plague is still alive. The crows that pecked it are dead.'}
          - {when: The ploughman is stopped and the pit covered, now: 'A brass head stands out of a ring of fresh earth, ticking. People have begun to leave flowers for the plague dead beneath. The ground heaves a little when he tries another step.'}
  - name: Speaking tube
    tone: plain
    never: [glacier, islet]
    cast: {age: age}
    seen: A lead pipe stamped by <age> sticks out of the ground, bent over at the height of a mouth. It is stopped with a whistle.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: Its other end is under the floor of <town.inn> at <town>, where it is thought to be a god. Whatever is said down it is obeyed, within reason, and <coins 45> in offerings awaits instructions. A third greedy command brings someone who stops it with lead.
        outcomes:
          - {when: The god is used with restraint, now: 'Words spoken down this lead pipe are obeyed at <town.inn> in <town>, where the god under the floor now has a feast day. One modest commandment a month is about the limit.', news: The god under the inn at <town.name> has been giving very sensible advice.}
          - {when: The god gets greedy, now: 'The old pipe is plugged with fresh lead. At <town.inn> in <town> they have lost their faith and laid a carpet, and listen hard to strangers'' voices.'}
      - tone: grim
        cast: {mark: landmark}
        truth: A courteous voice answers, from a shelter sealed at <age.fall>. Thirty of his people still live there, and ask if it is safe to come out. Their hatch is under six feet of soil, thirty paces east of <mark>. They promise all that they have to be dug out, and do have <coins 250>.
        secret: He asks more than once how many are in the party, and whether any are young. They ran out of stores long ago, have lived on their own dead, and will eat their rescuers.
        says: There's poor souls buried alive, calling up a pipe <here.way>. Somebody should dig them out.
        fact: They are near <mark>, and have been eating each other for centuries.
        promises: {mark: 'Thirty paces east, under six feet of soil, is a hatch. Something taps on it.'}
        outcomes:
          - {when: 'They are dug out, and get loose', now: 'Nobody answers the lead pipe. A hatch stands open near <mark>, and thirty pale, well-spoken people go about the farms by night, asking to be taken in.', news: 'Pale strangers are begging at farm doors, and one farm has been found empty.'}
          - {when: 'They are left below, or killed', now: 'The lead pipe has been stopped with clay. An ear laid to it hears one voice below, claiming to be the last, and begging to be dug out. It is as hungry as the rest were.'}
      - cast: {dungeon: dungeon}
        truth: The pipe was a sentries' speaking tube, and its far end comes up beside the entrance of <dungeon>. Whatever passes there can be heard, and a voice sent down it booms out of the ground. A friend left here could give a false alarm, or draw off the guards, at an agreed hour.
  - name: Royal menagerie
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: Rows of stone cages built by <age> stand open, each with a carving of its inmate. The last and largest is still locked.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: <terror> was reared here. One carving shows it as a cub, lying down to three notes on a pipe, with the fingering. Played on that pipe, they still make it lie down, once, for 1d4 rounds. The pipe hangs in the locked cage, where the keeper slept. Opening that takes <thief locks>.
        says: All the monsters in this country were bred in the cages <here.way>.
        fact: Half true. <terror> is pictured there, with a way to calm it.
        outcomes:
          - {when: The pipe is taken, now: 'All the stone cages of <age> stand open, and a peg in the last is bare. <terror> has begun to come here on still evenings, and lies with its head in a cage that it once fitted.'}
      - tone: grim
        cast: {one: creature troll, mark: landmark}
        truth: The locked cage holds <one>, which has lived by eating its own fingers, which grow back, since <age.fall>. It begs for release, and swears to eat nobody until it reaches <mark>. Its jewelled collar is worth <coins 260>. It keeps its word that far, and no further.
        secret: The collar is all that makes it keep its word, so it should be left on until then. The carving shows a keeper fastening it on.
        outcomes:
          - {when: 'It is freed, and walks to the landmark', now: 'The last stone cage is open, and its floor is deep in finger bones. The troll kept its word as far as <mark>. It lives there now, and eats travellers.', news: People are going missing near <mark.name>.}
          - {when: It is killed in its cage, now: 'The locked cage is black with soot. One of the troll''s fingers rolled clear, and has regrown as far as the elbow. Unless it is burnt, it will become a whole troll.'}
  - name: Boundary god
    tone: plain
    needs: [settled]
    never: [glacier]
    cast: {age: age}
    seen: A squat stone figure of <age> has a face on each side. One is smiling and smeared with fat. The other has been gagged.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: The stone takes luck from the land on one side and gives it to the other. Crops thrive on the smiling side, where <town> lies. On the other side the children are born small, and few live. Ungagged, the face on that side begs to be turned round for just one year. The harvest at <town> would fail, and its people would know who did it.
        says: We grease the old stone <here.way> every spring, and have never had a bad harvest. Those over the way are just idle.
        fact: The luck goes to whichever side it smiles on, and is taken from the other.
        outcomes:
          - {when: The stone is turned, now: 'The two-faced stone smiles the other way, and beyond it a child has been born fat and loud. The corn has failed at <town>, whose people are coming with ropes, and know the party''s names.', news: 'The harvest has failed at <town.name>, for the first time in memory.', effects: {dear: <town>}}
          - {when: The stone is set edgeways, now: 'Both faces of the boundary stone look along the border, and neither smiles. Each side has middling crops, and buries some children. A mother from over the way and a farmer from <town> watch it, and each other.'}
      - tone: wry
        cast: {lair: lair}
        truth: "The smiling face lies, and the gagged one tells the truth, rudely. Each answers one question a visitor about anything within a day's walk. Both volunteer an opinion of <lair>: one says that they are harmless, and the other gives their number."
        outcomes:
          - {when: The gag is left off, now: 'The two-faced stone argues with itself all day. The smiling side lies, and the other answers one question truly for each visitor. It has told three husbands already, and a fourth is bringing a hammer.'}
  - name: Armoury pit
    tone: plain
    never: [glacier, swamp, mangrove]
    cast: {age: age}
    seen: A shaft lined by <age> drops fifty feet. The bottom bristles with weapons, all point upward and all free of rust.
    twists:
      - tone: wondrous
        cast: {item: item}
        truth: The weapons were laid down at the end of a war, and each was sworn never to draw blood again. They keep the oath, and stun instead of killing. Among them is <item>. The climb takes <thief climb> or a rope, and a fall does <damage 5d6>, none of it fatal.
        outcomes:
          - {when: Weapons are taken from the pit, now: 'The shaft of <age> still bristles with blades that stun and never kill. There are gaps among them now. At night the rest ring softly, and those that were taken answer, wherever they are.'}
          - {when: The party lay down a weapon of their own, now: 'One new blade stands among the old at the bottom of the shaft, and its rust has fallen off. Enemies who meet at this rim find that they cannot draw. Two feuds have ended here.'}
      - truth: A lodestone in the floor drags down any iron brought to the edge; a wearer of mail must <save str> or go too, for <damage 4d6>. Chipped out with wooden tools, the stone <term heavy> is worth <coins 300>, and would disarm anyone it was rolled at.
        secret: Nails have been drawn from a plank at the rim, and lie in a line pointing inward.
        says: There's swords enough for an army down the hole <here.way>. Armed men who see them throw themselves in.
        fact: Half true. A lodestone pulls them.
        outcomes:
          - {when: The lodestone is chipped out, now: 'The weapons in the shaft have all fallen flat, and begun to rust. A dozen good spears and swords can still be had by anyone with fifty feet of rope.'}
      - tone: grim
        cast: {band: group skeleton, lair: lair}
        truth: A king had his mercenaries thrown down here rather than pay them. They are now <band>, and lie beneath their spears. Throwing down <price 30> hires them for one battle, and they will march as far as <lair.place>. Unless paid again afterwards, they turn on the employer.
        outcomes:
          - {when: 'They are hired, and paid in full', now: 'The skeletons are back beneath their spears in the shaft, each with a coin in its teeth. They will rise again for the party, at <price 30> before a battle and the same after.'}
          - {when: 'They are hired, and cheated', now: 'The shaft is empty. Its skeleton company is on the roads, stopping travellers to hold out a hand and look into their faces. It kills those who resemble the party.', news: 'Dead soldiers are stopping people on the roads, and asking for pay.'}
  - name: Glass coffin
    tone: plain
    cast: {age: age}
    seen: A person in the dress of <age> lies under a glass lid, breathing once a minute. A small hammer hangs beside it on a chain.
    twists:
      - tone: wondrous
        cast: {who: person, town: settlement, prize: valuable, dungeon: dungeon}
        truth: <who> was laid here with a fever until a cure should be found. Any village herbalist now knows it. Once woken, <who.he> dies unless brought to the herbalist in <town> within three days. <who.he> wears <prize>, and has dreamt all this while of <dungeon>, room by room.
        says: There's a dead queen under glass <here.way>, by <here.landmark>, who has never rotted.
        fact: False. The sleeper is waiting for a common fever cure.
        outcomes:
          - {when: The sleeper is woken and cured, now: 'The glass coffin holds rainwater. <who> lives in <town>, the last of <age>, reading their inscriptions for anyone who asks, and can describe any room in <dungeon>.', news: 'One of <age> is alive, and lodging in <town.name>.'}
          - {when: 'The sleeper is woken, and dies', now: '<who> lies under the broken glass again, no longer breathing. The flowers of <age>, unknown for centuries, have come up from seeds in the hem of the shroud.', effects: {kill: <who>}}
      - tone: grim
        cast: {hero: adventurer magician, town: settlement}
        truth: This is <hero>, a prisoner, sentenced to sleep for nine hundred years, of which twelve remain. Released early, <hero.he> is charming and useful for a month. Then <hero.he> resumes the work that earned the sentence, a mirror made of living eyes, and starts collecting in <town>.
        secret: The hammer is for a warder. It is silver, and one tap of it on the brow puts the prisoner back to sleep.
        outcomes:
          - {when: The prisoner is let out, now: 'The glass coffin is empty. <hero> has taken rooms in <town>, and is well liked. Several beggars there have been given money, and wear bandages round their heads.', news: Someone is blinding beggars in <town.name>.}
          - {when: The prisoner is put back to sleep, now: '<hero> lies under cracked glass, breathing once a minute, with twelve years to serve. One finger has scratched the party''s names on the inside of the lid.'}
  - name: Great balance
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: A pair of scales built by <age> stands twenty feet high. One pan rests on the ground, though both are empty.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: The scales weigh deeds, once for each person who sits in the high pan. One who has done more good than harm gains 1 <term hp> for life. Anyone else is thrown thirty feet, for <damage 2d6>. An old massacre weighs down the low pan. A hundred good people, weighed in turn, would bring it level, and no oath sworn here could then be broken. A woman in <town> has been gathering people to try.
        says: The big scales <here.way> weigh your soul, and kill you if it's wanting.
        fact: They weigh deeds. The wanting are thrown, and mostly live.
        outcomes:
          - {when: The scales are brought level, now: 'The great scales of <age> hang level, and chime in the wind. No oath sworn in sight of them can be broken. People come from <town> to marry and to make peace.', news: 'The great scales have come level, and the sound was heard in <town.name>.'}
          - {when: 'The party are weighed, and go on', now: 'The great scales still stand tilted, by a hand''s breadth less. The woman from <town> sits beneath with her list, and asks the party to send her anyone good whom they meet.'}
      - cast: {local: person, home: settlement}
        truth: The low pan holds an invisible ingot <term heavy>, worth <coins 350>, left as the ransom of a captive, now long dead. Dusted with soot, it proves to be gold. Only <local> of <home>, who is blind, would trust it enough to buy.
        secret: Lifting it off drops the other pan on whoever is beneath, for <damage 2d6>. The ground there is dented.
        tone: wondrous
        outcomes:
          - {when: The ingot is carried off, now: 'The great scales of <age> hang level and empty. Now that the ransom is gone, the captive''s ghost paces round them in chains, and will serve anyone who swears to replace it.'}
  - name: Orrery hill
    tone: wondrous
    where: [open, high]
    cast: {age: age}
    seen: Stone balls the size of cottages sit in circular grooves cut by <age>. One has jumped its track and lies against a rock.
    twists:
      - cast: {lair: lair}
        truth: The balls are a model of the heavens, and the stray one is the moon. Levered back, a day's work for four, it can be rolled to any place in its groove, and the real moon follows for one night. Full dark or full light could be arranged for a visit to <lair.place>.
        says: The moon's been out of step since a ball came off its track <here.way>, and nothing can be done.
        fact: It can be put back. Moving the ball moves the moon for a night.
        outcomes:
          - {when: The moon is put back in its groove, now: 'All the stone balls of <age> creep round their grooves, and the moon keeps better time. Four people can still roll it to dark or full for one night, though the tides follow it, and flood the coasts.', news: The moon changed its shape in a single night.}
      - cast: {mark: landmark}
        truth: "The balls are a model of the heavens, and the stray one is a world that has vanished from the sky. It is hollow, and a crack shows tiny cities of real silver, worth <coins 280>. Chipping them out shifts it: on a 2 in 6 it rolls, and does not stop until it reaches <mark>."
        secret: Lamps are lit in the smallest city after dark. Through a lens or a drop of water, living people can be seen on its roofs. Chipping kills them.
        outcomes:
          - {when: The silver cities are chipped out, now: 'The stray stone world is a dark, gutted shell. In the splinters beneath it a single lamp shows at night, and a road as fine as a hair is being built away from it.'}
          - {when: The little world is kept safe, now: 'The cracked stone ball is wedged and sheltered from the rain. After dark its silver cities arrange their lamps into pictures of the next day''s weather.'}
      - cast: {one: creature animated statue, lair: lair talks}
        truth: The balls are a model of the heavens. Their keeper, <one>, pushes each a little every night, but cannot lift the stray back alone. For a day's help it foretells the next eclipse, which is real and comes <due>. That could overawe <lair>.
        deadline: {days: 12, now: 'The eclipse has come and gone. A stone keeper toils among the great balls of <age>, centuries behind. For a day''s help it foretells the night of the next falling stars.', news: 'The sun went out at midday, and the birds went to roost.'}
        outcomes:
          - {when: The stray is put back, now: 'The stone keeper has caught up, and the great balls of <age> murmur round their grooves all night. It will tell the party of any comet, flood tide or eclipse, a year ahead.'}
          - {when: The eclipse is used to overawe the lair, now: 'A stone keeper pushes the great balls round their grooves. <lair> believe that the party can put out the sun, and leave tribute here, out of fear.'}
  - name: Milestone zero
    tone: wondrous
    never: [glacier, islet]
    cast: {age: age}
    seen: A gilded post set up by <age> gives the distance to sixty cities. Every figure has been struck out but one, which is changing.
    twists:
      - cast: {town: settlement}
        truth: Fifty-nine of the cities have fallen. The last is moving underground, a mile a day, towards this post. On its way here its spires will plough through <town> <due>, unless the post is dug up and carried well to one side.
        secret: The post <term heavy> is worth <coins 180>. The city follows it to any buyer.
        says: The number on the gold post <here.way> goes down by one every day. I don't like to think what happens at nought.
        fact: True. A buried city is homing on it.
        deadline: {days: 50, now: 'The gilded post reads nought, and spires stand round it like a wood, shedding earth. Their windows are lit. Behind them a furrow runs through <town>, where the granaries and half a street have gone under.', news: 'Towers have come up through <town.name>, and passed on.', effects: {dear: <town>}}
        outcomes:
          - {when: The post is carried well to one side, now: 'A socket shows where the gilded post stood. The buried city has turned after it, and missed <town>. Its weathervanes cut the turf like fins, and bells can be heard by anyone lying down.', news: 'Bells were heard under the ground at <town.name>, going by.'}
          - {when: The post is sold, now: 'A socket shows where the gilded post stood. Far off, a line of broken ground has changed its course, and is making for the buyer''s house at a mile a day.'}
      - cast: {dungeon: dungeon}
        truth: The changing figure is the distance to whatever is most wanted by the last person who touched the post. It now measures the way to <dungeon>, for a treasure seeker whose pack still lies here. A flake of the gilding warms as one nears one's own desire, for a week.
        outcomes:
          - {when: One of the party touches the post, now: 'The one live figure on the gilded post now measures the way to what one of the party most wants. The treasure seeker is back from <dungeon>, empty-handed, and offers to guide the party for a share.'}
  - name: Colossal hand
    tone: plain
    never: [wet]
    cast: {age: age}
    seen: A stone hand carved by <age> rises from the ground, big enough to hold a cart. It is clenched, and something gleams between the fingers.
    twists:
      - tone: wondrous
        cast: {item: item, dungeon: dungeon}
        truth: "The hand broke from a colossus. It holds <item>, and opens for anyone who clasps its smallest finger. That binds them to the promise cut on its wrist: to sleep one night inside <dungeon>, where the head lies, and tell it where its hand is. Whoever has not done so after a year finds their own right hand clenched for good."
        says: There's a giant buried <here.way>, who died clutching his gold.
        fact: It is stone, and gives up a magic item for a promise.
        promises: {dungeon: "One wall is the cheek of a buried colossus, with an ear big enough to speak into."}
        outcomes:
          - {when: The message is delivered, now: 'The stone hand of <age> lies open, palm up, and cups itself over the party when they sleep in it. Far off in <dungeon>, the head of the colossus has been heard to sigh.'}
          - {when: The promise is broken, now: 'The great stone hand is empty, and points. It follows the promise-breaker round the horizon, day and night, and will until word is carried to <dungeon>.'}
      - tone: grim
        truth: The hand is a trap, baited with a gold apple worth <coins 200>. The gleam is the armour of the last man to climb in after it, crushed flat. Blood on the wrist opens the hand for three rounds. It shuts on the slow, who must <save dex> or take <damage 3d6>.
        secret: The apple is on a chain, which takes two rounds to break. A stout log would prop the fingers.
        outcomes:
          - {when: The apple is got out, now: 'The stone fist is shut on nothing, and blood no longer opens it. The ground has cracked for thirty feet behind the wrist, where the forearm is working loose.'}
          - {when: The hand shuts on someone, now: 'Two flattened bodies show between the fingers of the stone fist, and behind them a gold apple worth <coins 200>. Blood on the wrist opens it for three rounds.'}
  - name: Oil cistern
    tone: plain
    never: [wet, glacier]
    cast: {age: age}
    seen: Steps cut by <age> go down to a black, level pool that smells of lamps. Old scorch marks fan out from the doorway.
    twists:
      - cast: {town: settlement}
        truth: The cistern holds enough lamp oil for three hundred flasks. Any flame on the steps sets off the vapour, and all within thirty feet must <save dex> or take <damage 3d6>. The last carriers from <town> were burnt to death that way, and nobody there will come near.
        says: The black pool <here.way> breathes fire at thieves.
        fact: It is lamp oil, and safe for anyone who brings no flame.
        outcomes:
          - {when: The oil is drawn off safely, now: 'Carriers from <town> work the old cistern again, barefoot and in the dark. The oil seeps back at ten flasks a week, and the party''s lamps are filled for nothing.', news: Lamp oil is cheap in <town.name> again.}
          - {when: The vapour is lit, now: 'The roof of the cistern has been blown into the next field. A flame as tall as a tree stands in the pit, and travellers steer by it at night.', news: A pillar of fire has been seen from <town.name>.}
      - tone: grim
        cast: {band: group zombie}
        truth: The pool is embalming oil, and <band> lie at the bottom in perfect condition, wearing <coins 240> in rings. They rise if touched, too slippery to hold and very easy to light. A body steeped here overnight never rots.
        outcomes:
          - {when: The dead are destroyed, now: Rags float in the black pool at the foot of the steps. Its oil still keeps a body from rotting. One left in for more than a night rises as the walking dead.}
          - {when: The dead are roused and left, now: 'Oily footprints lead up the steps from the black pool, and away in all directions. Their makers still wear their rings, and are trying the doors of houses where they once lived.'}
      - truth: The oil is a foot deep, over water, and sealed jars lie on the bottom with <coins 190>. Each of the four dives takes <check con>. Divers come up black, slippery and very inflammable for a day, and cannot be held by any grip or rope.
        outcomes:
          - {when: The jars are raised, now: 'Broken jars litter the steps of the cistern. A foot of oil still floats on the water, and anyone who bathes is too slippery to be held or bound, for a day.'}
  - name: Counting frame
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: A counting frame of <age> stands as tall as a house, with millstones for beads. Now and then one slides across by itself.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: The frame counts the living in <local.home>. Pushing a bead to the right, which takes three strong people, causes a birth there within the year; pushing one left causes a death. A childless couple have been hauling them the wrong way, and will come again <due>. <local> has lost three kin by it, and suspects witchcraft.
        secret: Fresh crowbar marks show on the side for deaths. Ox tracks lead from them to the couple's farm. They have no idea what they have done.
        deadline: {days: 10, now: 'Another millstone has been pushed back on the great frame that counts the living in <local.home>. <local> has died of it. Ox tracks and crowbar marks show on the side for deaths, and the beads still work.', news: 'Another has died in <local.home>, with no mark or illness.', effects: {kill: <local>}}
        outcomes:
          - {when: The couple are shown their mistake, now: 'The beads of the great frame have been pushed the right way, and a child is expected in <local.home>. Its parents know whom they killed, and live in terror that the party will tell <local>.'}
          - {when: The frame is jammed for good, now: 'Wedges lock every millstone on the great frame. Nobody has died in <local.home> since, and nobody has been born. A woman there is in her tenth month, and an old man begs to be let go.'}
      - tone: wondrous
        cast: {mark: landmark}
        truth: "The frame has been working out one sum since <age.fall>, with a sound like slow surf, and finishes 1d6 days after a fallen rock is cleared from the third wire. Then the beads fall into a map, which marks where its makers hid their last store: fifty paces south of <mark>, two yards down. <coins 380> is left."
        says: The big beads <here.way> used to click all night. They've stopped, so whatever they were counting has run out.
        fact: They are only jammed. Freed, they finish a sum that locates a treasure.
        promises: {mark: "Fifty paces south and two yards down is a store of the ancients, with <coins 380>."}
        outcomes:
          - {when: 'The rock is cleared, and the sum finished', now: 'The millstone beads of <age> rest in the shape of a map, with <mark> at its centre. That is where its makers hid their last store. The frame is still, for the first time since they died.'}
  - name: Pilgrim's boots
    tone: plain
    never: [glacier, islet]
    cast: {age: age}
    seen: A pair of iron boots made by <age> stands on a plinth. Two ruts lead away from it, and the same two lead back.
    twists:
      - cast: {dungeon: dungeon}
        truth: Whoever puts them on is marched to <dungeon> and back at three times walking pace, over any ground, and cannot stop on the way. The boots were a royal courier's. They pause for one hour at the entrance, where they can be taken off. The wearer arrives home needing a day's rest.
        says: The iron boots <here.way>, by <here.landmark>, will take you anywhere you care to name.
        fact: False. They march to <dungeon> and back, and nowhere else.
        tone: wondrous
      - tone: grim
        cast: {terror: great-lair}
        truth: The boots were made to execute criminals. They lock on, walk the wearer to <terror> to be eaten, and come back empty. The buckles, worth <coins 120>, can be undone only by the wearer, who may try <check dex> once a mile.
        secret: A small bone rattles in the left one. Filled with poisoned meat, they would carry that just as well.
        outcomes:
          - {when: The boots are sent off with poisoned meat, now: 'The iron boots are back on their plinth, chewed. <terror> lay sick for a week, and now follows the ruts to see who sent them. They still carry any wearer to its door.'}
          - {when: The buckles are undone, now: 'The iron boots lie open beside their plinth, and grass is closing the ruts. Shaken out, they have yielded the toe bones of thirty people, and one small ring that someone may know.'}
      - tone: wondrous
        cast: {mark: landmark}
        truth: The boots were made for a pilgrim who died on the way, and have finished the journey for her every night since, to <mark> and back, striking sparks. Anything put in them goes too, and returns blessed; a flask of water comes back holy. A living wearer would end their task, but is rubbed raw, for <damage 2d6>.
        secret: Others who could not go have left coins in a slot in the plinth. It has never been emptied, and holds <coins 160>.
        outcomes:
          - {when: Someone living finishes the pilgrimage in them, now: 'The iron boots stand still at <mark>, and flowers have filled the ruts. Water left overnight on their empty plinth is holy by morning, one flask at a time.'}
          - {when: The plinth is robbed, now: 'The iron boots have left the road to <mark>. They walk behind whoever took the coins, a day back, striking sparks, and stop when the money is given to pilgrims.'}
  - name: Painted room
    tone: wondrous
    never: [wet, glacier, desert, salt-flat, islet]
    cast: {age: age}
    seen: One room of a house of <age> survives. Its walls are painted with a garden so fine that real bees keep knocking against it.
    twists:
      - cast: {local: resident}
        truth: The painted gate opens. Inside is an acre of windless summer, where wounds heal in a night. Each night there leaves the sleeper a little flatter; after the third they cannot leave. The youth by the fountain is a missing cousin of <local> of <local.home>, and will be nothing but paint <due>.
        secret: He could be brought out on his piece of plaster, and would fill out over a month.
        says: There's a new figure in the wall picture <here.way>, and it's the image of a lad who went missing.
        fact: True. The painting can be entered, and keeps those who linger.
        deadline: {days: 20, now: 'A painted youth sits by a painted fountain, and no longer turns his head. <local> comes to dust him. The gate still opens on a garden that heals wounds, and keeps whoever sleeps there three nights.'}
        outcomes:
          - {when: The cousin is cut out on his plaster, now: 'There is a youth-shaped gap in the painted garden, and snow blows through it. He is filling out in the house of <local>, who will refuse the party nothing.', news: 'A missing lad is home in <local.home>, wasted but alive.'}
          - {when: 'He is left there, as he wishes', now: 'The youth in the painted garden waves to the party, and passes out ripe peaches. A night inside heals any wound, and he wakes his guests before they have stayed too long.'}
      - cast: {town: settlement}
        truth: Anything freshly painted on the wall can be picked off it, real until the next rain. Enough of the old colours remain for three things the size of a dog. The pots would fetch <coins 210> in <town>.
        outcomes:
          - {when: The colours are used up, now: 'Three bare patches mark the painted garden, and the pots are dry. A painted leopard, woken by the work, is creeping nearer through the laurels, and will spring at the next hand to touch the wall.'}
          - {when: The pots are sold, now: 'The painted garden is fading, and the bees have given up. A painter in <town> keeps a bird of impossible blue, and never lets it out in the rain.'}
  - name: Bronze nurse
    tone: plain
    never: [wet]
    cast: {age: age}
    seen: A bronze woman of <age>, twelve feet tall, kneels with her arms curved round nothing. She is warm, and hums four notes.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: She was made to shelter children through <age.fall>. Whoever sleeps in her arms is safe from everything, and wakes healed, but she will not let go of anyone under twelve. A boy from <town> is shut in a chamber inside her, fed and well. His mother comes daily to put her ear to the bronze. The nurse is waiting for the signal that the bad time is over.
        secret: Her four notes begin a cradle song that every mother knows. The signal is the fifth note, and she opens on hearing it.
        says: There's a metal woman <here.way>, by <here.landmark>, who eats children. You can hear one crying in her.
        fact: Half true. She is keeping him safe, and will not stop.
        outcomes:
          - {when: She is sung the fifth note, now: 'The bronze nurse has opened her breast and her arms, and hums a whole tune. The boy is home in <town>, speaking the tongue of <age>. Anyone may sleep safe in her lap, and leave.', news: The boy who was shut in the metal woman is home in <town.name>.}
          - {when: She is broken open, now: 'The bronze nurse kneels, cold and silent, with her breast torn wide. The boy is home in <town>, and runs away to her whenever he can. Small beds go down inside her, row below row.'}
      - tone: grim
        cast: {lair: lair man-eater, prize: valuable}
        truth: She was built to nurse a living child, who was carried off. Its bones now lie at <lair.place>, in a bronze bib. Laid in her arms, they quiet her for good, and she lets fall <prize>. Until then she snatches at the smallest visitor, who must <save dex> or be held all night.
        promises: {lair: "Among the bones are a child's, in a bronze bib."}
        outcomes:
          - {when: The bones are laid in her arms, now: 'The bronze woman has closed her arms on a small bundle, and gone cold. She hums only when <lair> are abroad, and herders have learned to run at the sound.'}
          - {when: She is crippled, now: 'The bronze woman''s arms lie on the ground. She has got off her knees, and walks by night as far as the nearest cradle, and stands outside, humming.', news: Something tall has been humming outside houses where there is a baby.}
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
        outcomes:
          - {when: The treasure is fished out, now: 'Forests rise and fall in the shadow of the great sundial, which ages all that it touches by a year a minute. Any lock or chain left there for an hour rusts through.'}
      - cast: {dungeon: dungeon}
        truth: Walking once round the dial against the sun undoes the last hour, for the walker's body alone, wounds and all. It works once in a life. The bronze pointer <term heavy> carries the power with it for three uses, and could be set up outside <dungeon>.
        outcomes:
          - {when: The pointer is carried off, now: 'The paved court has a dial and no pointer. It is always the same hour there, the one at which the bronze was lifted. Food left on the stones stays hot, and a wound does not bleed.'}
  - name: Tribute chute
    tone: plain
    never: [glacier, swamp, mangrove, islet]
    cast: {age: age}
    seen: A stone mouth carved by <age> gapes at ground level, with a polished slide for a tongue. Above it are cut a sheep, an ox and a person, each with a row of tallies.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: The mouth took tribute for dead kings, and still pays. A sheep sent down brings <coins 12> rattling into a cup, and a person <coins 150>. <local> of <home> has grown rich by selling it servants, and will bring another <due>.
        secret: Nobody has been eaten. Five servants are living on raw mutton in a vault sixty feet down, beside the coin hopper (<coins 300>).
        says: There's a stone mouth <here.way>, near <here.landmark>, that eats servants.
        fact: Half true. It buys them, and they are alive below.
        deadline: {days: 9, now: 'Fresh heel marks lead to the stone mouth, which pays for whatever is sent down. Six servants are in the vault below, and two have stopped answering. <local> of <home> is hiring again.', news: 'Another servant has run off from the big house in <home.name>, they say.'}
        outcomes:
          - {when: The servants are hauled up, now: 'The stone mouth is choked with rocks. The servants it swallowed have the house of <local> in <home>, keep lamps burning in every room, and refuse the party nothing. Their employer has fled.', news: 'Servants given up for lost have walked into <home.name>, and named who sold them.'}
          - {when: The seller is sent down the slide, now: 'The stone mouth paid in full for <local>. The servants in the vault killed their seller, and are still trapped. The cup still fills for anyone who brings a sheep or a person.', effects: {kill: <local>}}
      - cast: {mark: landmark}
        truth: The slide runs for miles in the dark and ends in the open beside <mark>, after nine minutes. Riders take <damage 1d4> unless they sit on a shield. All that has been sent down since <age.fall> lies buried in the bank there, and a day's digging yields <coins 3d6*10>.
        outcomes:
          - {when: The bank at the far end is dug over, now: 'The stone mouth swallows riders and lets them out beside <mark>, minutes later, among spoil heaps. Shepherds have left a stack of hides to sit on.'}
  - name: Line of skins
    tone: plain
    seen: Five human skins hang on a line that is tied to nothing at either end. They are whole, clean and buttoned up the back.
    twists:
      - tone: grim
        cast: {dungeon: dungeon, spell: spell}
        truth: A magician wore them in turn, and died in <dungeon> wearing a sixth. Each is a perfect disguise, but a wearer must <save wis> each dawn or the buttons heal over, and it is theirs for life. Inside the oldest is tattooed <spell>, which serves as a scroll.
        says: There's a flayer at work <here.way>. Five skins, and the line's not full.
        fact: They are old, and were a magician's disguises. They can be worn, at a risk.
        promises: {dungeon: "A dead magician lies here, buttoned into a skin that is not his own."}
        outcomes:
          - {when: The skins are taken to wear, now: 'An empty line hangs in the air. Each skin had a life and a family, and at the foot of the line an old woman waits, who has seen her dead husband walk by.'}
          - {when: The skins are burnt or buried, now: 'The line hangs bare over five small graves. A sixth skin has crawled here from its dead wearer in <dungeon>, and lies unbuttoned beneath, waiting to be put on.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: The skins' owners took them off to run as beasts for one night, and a passing hunter hung them out of reach. The owners, a family from <town>, are the six thin wild dogs that watch from cover. They will forget that they were human <due>. Given back their skins, they will teach a friend to run with them, on one night in the year. The line, if taken, stays wherever it is stretched, and bears a climber.
        secret: The hunter took the sixth skin, a child's, to sell, and is drinking at <town.inn>.
        deadline: {days: 18, now: 'Five human skins have dried to paper on a line tied to nothing. Six wild dogs den beneath. They were once a family from <town>, and no longer know why they howl towards it.'}
        outcomes:
          - {when: The skins are given back, now: 'The line hangs empty in the air. The family is home in <town>, where they still turn round before lying down. On one night in the year they leave a door open for the party.', news: 'A family long missing has walked into <town.name>, barefoot.'}
          - {when: The skins are carried off, now: 'Six wild dogs, once a human family, lie under the bare line where their skins hung. One or another is always on the party''s trail, and sits just beyond the firelight, trying to form a word.'}
  - name: Escaped spell
    tone: plain
    seen: A patch of air hums and smells of struck flint. Letters crawl over nearby stones, and scatter when looked at.
    twists:
      - tone: wondrous
        cast: {spell: spell}
        truth: "The hum is a living spell, <spell>, which has run wild since its owner died. It can be coaxed into a blank book with good ink and <check int>. On a failure it gets into the reader instead, and casts itself when they are next afraid."
        says: There's a cursed spot <here.way> where the stones write on themselves.
        fact: No curse. A stray spell lives there, and can be caught.
        outcomes:
          - {when: The spell is coaxed into a book, now: 'The air here is still. A few letters of <spell> are left in the lichen, and glow in damp weather. Ground up, they would make the ink for one scroll.'}
          - {when: It gets into a reader, now: 'The stones are blank, and the hum has gone. Letters now crawl under the skin of one of the party, and would go home to the lichen if that person slept here, unafraid.'}
      - tone: wry
        cast: {spell: spell, town: settlement}
        truth: It eats writing, and strips one page a round from any book or map within ten feet. Fed a whole volume, it lays <spell> on the last leaf. The debtors of <town> dream of having it led to the lender's books. It follows a trail of written scraps.
        outcomes:
          - {when: It is led to the lender's books, now: 'A trail of blank scraps leads to <town>, where nobody owes anything. The spell, very fat, has moved on to the shop signs. The lender is working from memory, and remembers the party.', news: Every debt in <town.name> has vanished off the page.}
          - {when: It is fed a volume, now: 'The humming patch of air has laid its spell and gone broody. It sits on an empty binding, and strips a page a round from any book brought within ten feet.'}
      - tone: wry
        cast: {terror: great-lair}
        truth: It is a summoning with no name filled in. The next creature named aloud here arrives at once, for one minute, in whatever mood it was in. That would hold even for <terror>.
        secret: Scattered about are a surprised-looking dead cod, somebody's mother's shawl, and a hoofprint burnt into the rock.
        outcomes:
          - {when: 'A name is spoken, and the spell spent', now: 'The hum has stopped. There is a scorched ring, and the marks of someone arriving in the middle of a meal. Whoever it was got a good look at the party.'}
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
        outcomes:
          - {when: Someone draws it and takes the job, now: 'The anvil is empty but for a crust of glue. <town> has a new ruler, who did not want it, and is followed everywhere by people with questions about drains.', news: 'The sword has been drawn, and <town.name> has a new ruler.', effects: {depose: <town>}}
          - {when: It is quietly put back, now: 'The sword stands in its anvil, slightly crooked, and now riveted. <town.ruler> of <town> knows who drew it, and will fund any expedition that takes them a long way off.'}
      - tone: grim
        cast: {town: settlement, item: item}
        truth: The sword pins down a living shadow, which once smothered half of <town>. Drawn with <check str>, it is a plain sword, and the anvil splits to show <item>. The shadow slides away, and smothers one sleeper there each night until it is pinned again, by lamplight, with the same blade.
        secret: The anvil's shadow has fingers, and does not move with the sun. The bench was for a watchman.
        outcomes:
          - {when: The shadow is let loose, now: 'The anvil lies in halves, and casts an ordinary shadow. In <town> they sleep by turns, and still find one smothered each morning. Only the same sword can pin the thing, by lamplight.', news: Someone dies in their sleep every night at <town.name>.}
          - {when: The shadow is pinned again, now: 'A split anvil lies by an empty bench. The sword stands in a bedroom floor in <town>, through a stain with fingers. That family has moved out, and the town wants a watchman.'}
  - name: Mirror in the open
    tone: plain
    seen: A tall looking glass stands by itself in the weather, perfectly clean. It shows the party, and one more.
    twists:
      - tone: wondrous
        cast: {who: person, lair: lair}
        truth: The extra figure is <who>, who stepped in to escape <lair>, and has since walked for years through the country behind, where the sun rises in the west. <who.he> cannot get out unless somebody changes places. Any creature that walks in willingly will do. <who.first> has looked out of every mirror within thirty miles, and remembers what each room held.
        says: Count yourselves in the glass <here.way>. You'll come out one over.
        fact: True. Someone is trapped in it.
        outcomes:
          - {when: Another creature takes the prisoner's place, now: 'The tall glass shows one extra figure, pacing. <who> is out, left-handed now, and will tell the party what stands before any mirror within thirty miles.'}
          - {when: The glass is broken, now: 'Bright splinters lie in the grass, each with a piece of a different sky. <who> looks out of every mirror that the party passes, a little further away each time.'}
      - tone: grim
        cast: {town: settlement}
        truth: The extra figure is whoever hates the viewer most, shown as they are at this moment. The glass <term heavy> keeps the gift if moved, and breaks at the first fall. <town.ruler> of <town> has men out searching for it, and would see in it the face of an only child and heir.
        outcomes:
          - {when: The glass is given to the ruler, now: 'Four dents in the turf show where a mirror stood. <town.ruler> of <town> has looked in it, and had an only child walled into an upper room. The glass is consulted every morning.', news: 'The heir of <town.name> has been shut away, and no reason given.'}
          - {when: The glass is broken, now: Searchers from <town> are sieving the grass for splinters of a mirror. Each shows one eye of whoever hates the viewer most. Their ruler is trying to fit enough together.}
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
        outcomes:
          - {when: The trap is sprung open, now: 'A bear trap lies among huge scratch marks and a few shed shingles. The hut has gone home, but has laid a privy in the bushes, which follows anyone who feeds it.'}
      - tone: grim
        cast: {local: resident, one: creature hag}
        truth: This is a hag's walking hut. The trap was set by <local> of <local.home>, whose nephew is shut inside, being fattened. A small finger shows at a chink. The hut opens its door only when upright, and then runs. Its owner, <one>, looks in every 1d4 hours, and will eat him <due>. She has left <coins 170> in the oven.
        secret: The hut will not run while its other foot is tied. Inside are three more cages, lately emptied.
        deadline: {days: 4, now: 'A bear trap holds one great scaly toe. The hut has gone, leaving its oven ashes, in which <local> has found a small buckle. <local.he> has bought a bigger trap, and wants help to carry it.'}
        outcomes:
          - {when: The boy is got out, now: 'A sprung trap lies among broken cage bars. The nephew is home with <local> in <local.home>, and cannot be made to eat. He knows where the hut goes in winter, and who else is in it.', news: A stolen boy has been brought home to <local.home>.}
          - {when: The hut gets up and runs, now: 'Three-toed tracks, one of them bloody, lead away from an open trap. <local> has gone after them, leaving a mark on a tree every mile for anyone who will follow.'}
  - name: Bottled storm
    tone: plain
    where: [high, open]
    seen: A green bottle is wedged in a cleft, with wire over its cork. Tiny lightning flickers inside, and the rock round it is fused.
    twists:
      - tone: grim
        cast: {town: settlement, terror: great-lair}
        truth: 'A pedlar whom <town> whipped has bottled its rain for the year. Uncorked, that gives an hour of tempest a mile wide, in which nothing can fly, shoot or hear. The town''s goats are dead, and its last well will fail <due>. The bottle opens only once: there, to end the drought, or as cover for an attack on <terror>.'
        says: Not a drop since that pedlar was whipped out of here. He went off <here.way>, with a bottle.
        fact: True. He bottled their rain.
        deadline: {days: 16, now: 'A year''s rain still flickers in a green bottle, in a cleft of fused rock. The wells of <town> are dry, and its old people buried. Uncorked, it gives an hour of tempest.', news: 'The last well has failed at <town.name>, and water is sold by the cup.', effects: {dear: <town>}}
        outcomes:
          - {when: It is opened over the town, now: 'The fused cleft is empty. <town> lost some roofs and kept its harvest, and the party drinks free there. Those whom <terror> has bereaved since have heard what else the bottle could have done.', news: A year's rain fell on <town.name> in an hour.}
          - {when: It is opened at the monster's lair, now: 'The fused cleft is empty, and the ground round <terror.place> is washed to the rock. No rain is left for <town>, whose people walk out there to fill jars from the puddles.', news: 'A great storm broke in the wilds, and not a drop fell on <town.name>.', effects: {dear: <town>}}
      - tone: wondrous
        cast: {prize: valuable}
        truth: "The bottle holds a storm and a ship, with nine living sailors, who have been rounding the same cape for thirty years. Opened over deep water, it frees them: the ship grows out of the neck under full sail, and the captain throws <prize> ashore as she goes. Opened on land, it drops a ship on the opener, for <damage 4d6>."
        secret: A speck of a flag is signalling. Seen through a drop of water, it is a plea for deep water.
        outcomes:
          - {when: It is opened over deep water, now: 'A ring of fused rock marks where a bottle lay. Its ship is at sea, thirty years late, and will come in to any shore where the party blows across the neck.'}
          - {when: It is opened on land, now: 'A ship lies on her beam ends, far from any water, with seaweed still wet on her. Her surviving sailors live in the hull, and blame the party for their dead.'}
  - name: Apprentice's brooms
    tone: wry
    never: [dry, glacier, islet, tundra]
    seen: Sixty brooms with little arms carry buckets from a spring to a ruined tower, which has been overflowing for years.
    twists:
      - cast: {lair: lair}
        truth: They obey whoever wears the master's hat, now at the bottom of the flooded stair. The dive takes <check con>. They understand only fetch water and pour it there, but given a week they could drown out <lair>.
        says: The bog <here.way> wasn't there until some lad tried to get out of his chores.
        fact: True. Enchanted brooms are still at it.
        outcomes:
          - {when: The brooms are turned on the lair, now: 'The tower is drying out. Sixty brooms carry their buckets to <lair.place>, now a pond, whose tenants have moved house. Nobody has yet found the word for stop.', effects: {move: <lair>}}
          - {when: The hat is kept, now: 'Sixty brooms stand to attention by a damp tower, with full buckets. They will put out a fire or fill a moat for whoever has the hat, and tend to read a cough as an order.'}
      - cast: {who: person, spell: spell}
        truth: The apprentice, <who>, is grey now, and has lived on the roof ever since. Any broom that is broken becomes two. They stop if the buckets are holed, and <who.he> gives the master's last scroll, <spell>, to whoever thinks of it.
        outcomes:
          - {when: The buckets are holed, now: 'Sixty brooms lean on a draining tower. <who> has come down from the roof, and is finally mopping the floor, by hand. Guests are welcome, and there are eels in the library.'}
          - {when: The brooms are attacked, now: 'Nearly a thousand brooms, some very small, serve a tower in a spreading lake. <who> sits on the chimney, shouting advice about axes.', news: 'A new lake is coming this way, and nobody can say why.'}
  - name: Chalk circle
    tone: wry
    cast: {one: creature bailiff devil}
    seen: In a circle of chalk, under a small roof to keep the rain off, <one> sits on a stool. The roof leaks.
    twists:
      - cast: {dungeon: dungeon, local: resident}
        truth: The summoner went to fetch a pen, thirty years ago. The devil offers one true answer about <dungeon> for each inch of chalk rubbed out. The line is four inches wide, and the drip will be through it <due>. Once free, it collects the summoner's debt from <local> of <local.home>, the heir.
        says: There's a devil <here.way>, by <here.landmark>, in a ring that'll hold him till doomsday.
        fact: Half true. The ring is chalk, and the roof leaks.
        deadline: {days: 25, now: 'The drip has cut the chalk circle, and the stool is empty. The devil has called on <local> of <local.home>, and taken the furniture, the door and <local.his> middle name.', news: 'A devil has been at <local.home>, with a handcart.'}
        outcomes:
          - {when: The chalk is rubbed out, now: 'A stool stands under a small roof, with a receipt on it. The devil lodges with <local> of <local.home>, putting labels on things, and has told everyone whom to thank.'}
          - {when: The roof is mended, now: 'The devil sits dry in what is left of its circle, thinking of things that the party would like to know about <dungeon>. <local> of <local.home> comes weekly to check the thatch.'}
      - truth: It drew the circle itself, being in hiding from its employers over a shortfall. It will do anybody's accounts, or undo them, for fresh chalk and a sound roof. If the line is scuffed it is dragged under within the hour, and the informer is paid <coins 300> in coins too hot to hold for a week.
        secret: The chalk is on its own fingers, and the writing round the ring faces outward.
        outcomes:
          - {when: It is given chalk and a roof, now: 'The devil has a slate roof, a triple circle and a desk. It does the party''s accounts, and can find the hole in any contract, provided that nobody says its name outdoors.'}
          - {when: The line is scuffed, now: 'A stool stands beside a round, glazed shaft. Memoranda float up it now and then, addressed to the party, who are on file below as reliable and are asked for more names.'}
      - cast: {town: settlement}
        truth: It holds the soul of the richest person in <town>, on paper, and will dice for it against any other. Whoever wins the paper may name their price to the signer, up to <coins 500>. Whoever loses can never again be healed by magic.
        secret: Its dice have no ones. It is bound to accept a challenger's dice if asked.
        outcomes:
          - {when: The paper is won, now: 'The devil sits in its circle, practising with honest dice, and offers a return match for a bishop. The richest person in <town> crosses the street to avoid the party.'}
          - {when: The throw is lost, now: The devil sits in its circle with two papers under the stool. It will give back the newer one for a sound roof and the signature of anybody in <town>.}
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
        outcomes:
          - {when: The flasks are carried off, now: 'Half a house stands in a crater, with three clean rings on its bench. <local> of <local.home> has been round with a receipt, and wants either a blue flask or a well.'}
          - {when: The blue flask goes off, now: 'There is a second crater inside the first, filling with excellent water. The bench is undamaged. <local> of <local.home> claims the well, and is seeing about having it moved.'}
      - tone: grim
        cast: {item: item, who: person}
        truth: The alchemist, <who>, was scattered through the air by the blast, but lives, feeling every gust, and can write in the dust. The grey flask, poured out at dawn, would gather <who.him> together, and earn <item> from under the hearth. The other two are poison, and their fumes do <damage 2d6>.
        secret: "The apprentice was standing close by, and will be gathered into the same body. The child writes too, lower down, begging that it not be done."
        outcomes:
          - {when: The grey flask is poured, now: '<who> lives in the half house in the crater, and brews for the party at cost. The left hand is the apprentice''s, who is trapped in the same body. It writes pleas for help on whatever it touches.'}
          - {when: The flask is poured away at another hour, now: 'The half house in the crater is deep in dust. The unseen alchemist writes curses in it, all day long. Lower down, the apprentice draws horses, and warns the party of whoever has passed.'}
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
        outcomes:
          - {when: The maze is walked properly, now: 'An empty box sits in an acre of red thread, which shrinks anyone who steps over it to the height of a thumb. People have begun bringing their rats, and one mother-in-law.'}
          - {when: The tiny porters are led out, now: 'The thread maze still shrinks cheats. Two porters of <rivals> are back to full size, and devoted to the party. So is their beetle, which came out with them and is as big as a pony.'}
      - tone: grim
        cast: {prize: valuable}
        truth: The maze traps a curse, which runs along the thread as a shiver, for ever seeking the box. In that is <prize>. Break the thread or take the treasure, and it goes for the thief, who loses a tooth each dawn, and then nails, until the treasure is back in its box and the maze restrung.
        outcomes:
          - {when: The bait is taken, now: 'Red thread lies slack round an open box. The curse is with whoever holds <prize>, taking a tooth each dawn, and the teeth are turning up here, one on each peg.'}
          - {when: The maze is restrung with the bait inside, now: 'A shiver runs along the knotted red thread, round a shut box. It has learned the old turnings, and goes faster than it did. Someone must move the pegs every year.'}
      - tone: wry
        cast: {band: group kobold, prize: valuable}
        truth: Every thread is a tripwire, and the box holds a note saying Well done. This is the examination ground of <band>, who watch from a ditch with slates. Anyone who crosses untouched, with <thief traps>, is made a professor, and invested with <prize>.
        outcomes:
          - {when: Someone crosses untouched, now: 'The kobolds have restrung their thread maze and named a corner after the party. They bring their professor drawings of traps to mark, with the places where they have been installed.'}
          - {when: The wires are tripped, now: 'An acre of tangled thread is littered with darts, flour and a swinging log. The kobolds re-enact the party''s attempt for first-year students, and have pencilled in a resit.'}
