# Reasons to go, and what is said in settlements. Each must hold whoever the tenants are.
dungeon-hooks:
  - {id: last-founders-line, cast: {patron: person}, text: "<patron>, last of the founder's line, is camped outside with a barrow. <patron.he> pays <coins 150> just to be taken to <goal> and shown it."}
  - {id: already-sold-prize, cast: {patron: person}, text: "<patron> has already sold the prize to a violent man, and has six days to produce it. <patron.he> will pay a fifth over its worth."}
  - {id: mapmaker-afraid-dark, cast: {patron: person}, text: "<patron>, a mapmaker who is afraid of the dark, waits outside and pays <coins 10> for each room truly drawn."}
  - {id: notice-way-offers, cast: {patron: person}, text: "A notice by the way in offers <coins 15> for each <tenants.one> killed or driven out. <patron> calls at dusk to pay, and counts carefully."}
  - {id: boasted-spending-night, cast: {patron: person}, text: "<patron> boasted of spending a night in <goal>, and now needs it to be true. An escort there and back earns <coins 120>."}
  - {id: writing-life-pays, cast: {patron: person}, text: "<patron> is writing a life of <founder>, and pays <coins 10> for each inscription copied and <coins 100> for an account of <goal>."}
  - {id: wants-mothers-ashes, cast: {patron: person}, text: "<patron> wants a mother's ashes left in <goal>, as her will demands, and cannot inherit until then. The fee is <coins 140>."}
  - {id: spent-everything-place, cast: {patron: person}, text: "<patron> has spent everything on this place, unseen, and has a family sleeping in a ditch. Clearing out <tenants.who> earns their last <coins 250>."}
  - {id: sole-survivor-last, cast: {patron: person}, text: "<patron>, sole survivor of the last attempt, describes any three rooms truly for <coins 10> each, and will not go back in."}
  - {id: crew-hired-arrives, cast: {patron: person}, text: "A crew hired by <patron> arrives in three days with mules and crowbars, and will take whatever is left."}
  - {id: dreams-night-rested, cast: {patron: person}, text: "<patron> dreams of <token> every night and has not rested in a year. <patron.he> pays <coins 100> to learn what is there."}
  - {id: wager-prize-does, cast: {patron: person}, text: "<patron> has a wager that the prize does not exist, and pays <coins 200> to have it brought out secretly and never mentioned."}
  - {id: physician-pays-captive, cast: {patron: person}, text: "<patron>, a physician, pays <coins 90> for one captive <tenants.one>, and lends a net and a set of chains."}
  - {id: hang-stealing-prize, cast: {patron: person}, text: "<patron> is to hang for stealing the prize. Showing it to the judge within four days, fresh from the dungeon, earns the family's <coins 180>."}
  - {id: dead-man-sits, text: "A dead man sits by the way in, with a drawing of the prize and a buyer's promise of <coins 200> above its worth."}
  - {id: lost-daughter-ten, cast: {patron: person}, text: "<patron> lost a daughter here ten years ago, and leaves a lamp at the way in each night. Searching every room earns <coins 130>. There is no trace of her."}
  - {id: tax-assessor-must, cast: {patron: person}, text: "<patron>, a tax assessor, must value every room by quarter day. Guards get <coins 8> a room, and no questions about their pockets."}
  - {id: swears-robbed-family, cast: {patron: person}, text: "<patron> swears that <founder> robbed the family, and pays <coins 110> to have THIEF chalked in <goal>."}
  - {id: left-brother-die, cast: {patron: person, brother: person he}, text: "<patron> left a brother, <brother.first>, to die in <token>, and hears him every night. Calling his name there earns <coins 110>.", promises: {token: "The bones of <brother.first> lie by the wall, one leg splinted. At his name, they lie flat."}}
  - {id: once-saw-prize, cast: {patron: person}, text: "<patron> once saw the prize, and now walks towards it every night, asleep, and has to be chained to a cart. Bringing the prize into daylight ends the dreams, and earns <coins 150>."}

dungeon-rumours:
  - {id: gran-swore-swore, text: "My gran swore there was <prize> in <dungeon>, <here.way>. She swore a lot, mind.", fact: "True. It is worth <prize.worth>."}
  - {id: theres-nothing-left, text: "There's nothing left in <dungeon>. It's <here.way>, if you want to waste the walk.", fact: "False. The speaker is saving up for a rope, and knows of <prize>."}
  - {id: man-came-through, text: "A man came through asking the way to <dungeon>. I told him, <here.way>. I've still got his horse.", fact: "True. He got as far as <tenants.who>."}
  - {id: say-still-walks, text: "They say <founder> still walks in <dungeon>, <here.way>, with a light.", fact: "What people have seen is <tenants.many>."}
  - {id: whoever-brings-never, text: "Whoever brings <prize> out of <dungeon> will never die. It's only <here.way>.", fact: "False, but it is there, and worth <prize.worth>."}
  - {id: never-made-door, text: "<age> never made a door without a trick to it. Look at <dungeon>, <here.way>. Or rather, look first.", fact: "Sound advice. Every trap there can be spotted, and the prize has a catch."}
  - {id: saw-just-looked, text: "I saw one <tenants.one> at <dungeon>, <here.way>. Just the one, and it looked poorly.", fact: "There are more, and they are well."}
  - {id: theres-hundred-counted, text: "There's five hundred <tenants.many> in <dungeon>, <here.way>. I counted the feet and divided.", fact: "There are <tenants.many>, but nothing like so many."}
  - {id: dealer-offering-something, text: "A dealer was here offering <prize.worth> for something out of <dungeon>, <here.way>. He wouldn't fetch it himself.", fact: "True. He meant <prize>."}
  - {id: used-dare-other, text: "We used to dare each other to touch the way in to <dungeon>, <here.way>. You'd not catch a child doing it now.", fact: "True. <tenants.who> have moved in since."}
  - {id: everything-owned-still, text: "Everything <founder> owned is still in <dungeon>, <here.way>. Three have reached the best of it, and all three just grabbed.", fact: "True. There is a safe way to take <prize>, and the rooms hint at it."}
  - {id: gold-turns-leaves, text: "The gold in <dungeon> turns to leaves in daylight. It's <here.way>. I'll take it off you cheap, as a favour.", fact: "False. The speaker has done well out of this story."}
  - {id: dog-went-down, text: "My dog went down into <dungeon>, <here.way>, and came home two days after with somebody's glove. And the somebody's ring.", fact: "True. The owner had been after <prize>."}
  - {id: want-take-chalk, text: "You want to take chalk to <dungeon>, <here.way>. And read what the last lot wrote with theirs.", fact: "Sound advice. The empty rooms there tell what lies ahead."}
  - {id: hole-goes-right, text: "That hole <here.way>, <dungeon>, goes right down to the other side of the world.", fact: "False. It goes as far as <prize>."}
  - {id: priest-says-sin, text: "The priest says it's no sin to rob <dungeon>, seeing how <founder> came by it all. It's <here.way>. He wants a tenth.", fact: "He does. The best of it is <prize>."}
  - {id: something-goats-follow, text: "Something from <dungeon> has been at our goats. Follow the bits. It's <here.way>.", fact: "It was a neighbour, but there are <tenants.many> in the place."}
  - {id: theres-skipping-rhyme, text: "There's a skipping rhyme about <prize>. It's really directions to <dungeon>, <here.way>.", fact: "True, though the last verse, about getting out, is forgotten."}

errands:
  - id: hunting-dropped-knife
    text: Hunting for a dropped knife, last seen in <there>
  - id: carrying-wounded-comrade
    text: Carrying a wounded comrade away from <there>
  - {id: following-blood-trail, text: Following a blood trail towards <there>}
  - id: sneaking-off-eat
    text: Sneaking off to <there> to eat something alone
  - id: dragging-dead-explorer
    text: Dragging a dead explorer to <there> by one foot
  - id: searching-comrade-never
    text: Searching <there> for a comrade who never came back
  - Chalking misleading arrows
  - id: deserting-bundle-way
    text: Deserting, with a bundle, by way of <there>
  - {id: working-nerve-go, text: Working up the nerve to go into <goal>}
  - {id: setting-obvious-snare, text: Setting a very obvious snare in <there>}
  - {id: coming-off-watch, text: "Coming off watch in <there>, yawning"}
  - id: backing-weapons-drawn
    text: Backing out of <there>, with weapons drawn
  - id: tapping-walls-hunch
    text: Tapping the walls of <there>, on a hunch
  - id: going-hide-something
    text: Going to hide something stolen in <there>

# Why something too strong to fight can be crept past.
perils:
  - id: asleep-character-crosses
    text: It is asleep. Each character who crosses in metal armour wakes it on a 1 in 6, and any spoken word does.
  - id: chained-floor-reaches
    text: It is chained to the floor, and reaches all but a strip along the walls. The chain parts after three rounds of straining.
  - id: fed-attacks-only
    text: It has fed, and attacks only what runs or comes within ten feet. It will not follow beyond the next room.
  - id: blind-age-goes
    text: It is blind with age and goes by sound. A thrown stone buys one round.
  - id: stands-ring-white
    text: It stands in a ring of white powder, and cannot cross it. The ring is thin in one place, and a draught would do the rest.
  - id: pinned-fallen-block
    text: It is pinned by a fallen block, and reaches ten feet. Freed by two people with levers, it leaves by the shortest way, through anyone in it.
  - id: busy-tearing-suit
    text: It is busy tearing at a suit of armour with someone still partly inside, and looks up only if a light stays for three rounds.
  - id: lies-torpid-cold
    text: It lies torpid with cold, and takes three rounds to stir. Each flame in the room takes a round off that.
  - id: spear-stuck-back
    text: It has a spear stuck in its back, and turns in circles after it. Whoever draws the spear out is never attacked by it.
  - id: lets-anyone-come
    text: It lets anyone come in, and attacks whoever leaves with more than they brought.
  - id: watching-hole-wall
    text: It is watching one hole in the wall, and has for days. It ignores all who keep behind it.
  - id: shrinks-light-brighter
    text: It shrinks from any light brighter than a candle, snarling, and springs the moment that one goes out.

# For a master who is not human.
dread-names: [Ossery, Hallowmaw, Vesk the Patient, Issamar, Corvane, Morrowgaunt, Ulvenna, Sallow, Tessarine, Khorrow the Elder, Nethery, Ombrel, Gaunce, Yselde the Cold, Varrowick, Threnn, Ashmolt, Quillon the Last, Eskerand, Maugrit]

nicknames: [Old Gristle, Nine-Toes, Mother Vinegar, Lord Muck, the Alderman, Half-Ear, Big Sorrow, Auntie, Thrupp, Captain Lard, Skellet, the Second Best, Grandmother Hook, Mulch, Sweet Tooth, Orrible, Knuckle, the Duchess, Wet Tom, Snag, Uncle Patience, Gorrow, Little Thunder, Scald, the Incumbent, Mrs Teeth, Blether, Two Hats, Ulk the Reasonable, Crake, Slow Murder, Pudding, Yesterday, Hob Nail, the Widest, Vetch, Doctor Bones, Ninepence, Ash-in-the-Eye, Grue]
