# Reasons to go, and what is said in settlements. Each must hold whoever the tenants are.
dungeon-hooks:
  - id: last-founders-line
    tone: plain
    cast: {patron: person}
    text: <patron>, last of the founder's line, is camped outside. <patron.he> pays <coins 150> just to be taken to <goal> and shown it.
    outcomes:
      - {when: The heir is shown the room, now: '<patron> has seen <goal>, and camps by the way in, mending it. <patron.he> keeps a fire and a dry bed for the party.'}
      - {when: The heir is turned away, now: '<patron> went in alone, and came out lame. <patron.he> claims everything taken from here, before any judge who will listen.'}
  - id: already-sold-prize
    tone: plain
    cast: {patron: person}
    text: <patron> has already sold the prize to a violent man, who comes to collect <due>. <patron.he> will pay a fifth over its worth.
    deadline: {days: 6, now: '<patron> has had both hands broken, and begs by the road. The buyer now waits for whoever brings out the prize.', news: A dealer has had both hands broken over a bargain.}
    outcomes:
      - {when: The prize is handed over in time, now: '<patron> is out of debt and out of danger, and finds the party a buyer for anything, without a fee.'}
      - {when: The buyer is faced down, now: '<patron> is free of the bargain. The buyer has lost face, and pays for news of where the party sleeps.'}
  - id: mapmaker-afraid-dark
    tone: wry
    cast: {patron: person}
    text: <patron>, a mapmaker who is afraid of the dark, waits outside and pays <coins 10> for each room truly drawn.
    outcomes:
      - {when: A true map is delivered, now: '<patron> sells copies at <price 20>, signed as the explorer, and lets the party see any other map in stock for their silence.'}
      - {when: A false map is delivered, now: '<patron> has published it. Two customers have come back, and would like a word with the surveyors.'}
  - id: notice-way-offers
    tone: plain
    cast: {patron: person}
    text: A notice by the way in offers <coins 15> for each <tenants.one> killed or driven out. <patron> calls at dusk to pay, and counts carefully.
    outcomes:
      - {when: The bounty is claimed, now: 'The notice is down. <patron> grazes sheep up to the way in, and vouches for the party to any neighbour.'}
      - {when: The party sides with the tenants, now: '<patron> has put up a new notice, which offers <coins 30> for each of the party.'}
  - id: boasted-spending-night
    tone: wry
    cast: {patron: person}
    text: <patron> boasted of spending a night in <goal>, and now needs it to be true. An escort there and back earns <coins 120>.
    outcomes:
      - {when: The night is spent there, now: '<patron> tells the story nightly, with the party as porters, and buys their drinks so as not to be corrected.'}
      - {when: The boast is exposed, now: '<patron> is known everywhere as the Lodger, and will do anything dangerous to live it down.'}
  - id: writing-life-pays
    tone: plain
    cast: {patron: person}
    text: <patron> is writing a life of <founder>, and pays <coins 10> for each inscription copied and <coins 100> for an account of <goal>.
    outcomes:
      - {when: The account is delivered, now: '<patron> has finished the life of <founder>, and reads any old inscription for the party without charge.'}
  - id: wants-mothers-ashes
    tone: wry
    cast: {patron: person}
    text: <patron> wants a mother's ashes left in <goal>, as her will demands, and cannot inherit until then. The fee is <coins 140>.
    outcomes:
      - {when: The ashes are left there, now: '<patron> has inherited, and found that it is mostly geese. The party may have a goose whenever they call.'}
      - {when: The ashes go astray, now: 'A cousin has the estate. <patron> sweeps likely spots with a small brush, and blames the party aloud.'}
  - id: spent-everything-place
    tone: plain
    cast: {patron: person}
    text: <patron> has spent everything on this place, unseen, and has a family sleeping in a ditch. Clearing out <tenants.who> earns their last <coins 250>.
    outcomes:
      - {when: The place is cleared, now: 'The family of <patron> lives just inside the way in. They store the party''s goods, and sell food at cost.'}
      - {when: The family is found another home, now: '<patron> works another''s land, and has signed the deed of this place over to the party.'}
  - id: sole-survivor-last
    tone: plain
    cast: {patron: person}
    text: <patron>, sole survivor of the last attempt, describes any three rooms truly for <price 10> each, and will not go back in.
    outcomes:
      - {when: The survivor is given news of the dead, now: '<patron> has raised a cairn to the others, and now tells all that <patron.he> knows of the place for nothing.'}
  - id: crew-hired-arrives
    tone: plain
    cast: {patron: person}
    text: A crew hired by <patron> arrives <due> with mules and crowbars, and will take whatever is left.
    deadline: {days: 3, now: 'The crew of <patron> is camped across the way in, eight strong, and demands half of whatever is carried out.'}
    outcomes:
      - {when: A share is agreed with the crew, now: 'The crew of <patron> hauls for the party, with four mules, for a fifth of whatever comes out.'}
      - {when: The crew is sent away, now: '<patron> has paid eight labourers for nothing, and warns every dealer that the party''s finds are stolen.'}
  - id: dreams-night-rested
    tone: wondrous
    cast: {patron: person}
    text: <patron> dreams of <token> every night and has not rested in a year. <patron.he> pays <coins 100> to learn what is there.
    outcomes:
      - {when: The dreamer is told what is there, now: '<patron> sleeps soundly. Once a month <patron.he> dreams of some room that the party has yet to see, and sends word.'}
      - {when: The dreamer is brought to the room, now: '<patron> slept for a week in <token>, and woke knowing every passage here. <patron.he> guides the party for nothing.'}
  - id: wager-prize-does
    tone: wry
    cast: {patron: person}
    text: <patron> has a wager that the prize does not exist, and pays <coins 200> to have it brought out secretly and never mentioned.
    outcomes:
      - {when: The prize is removed quietly, now: '<patron> has won the wager, and turns pale whenever the party clears its throat. Small loans are never refused.'}
      - {when: The prize is shown in public, now: '<patron> has lost a house, and lives in its lodge, writing pamphlets to prove the thing a forgery.'}
  - id: physician-pays-captive
    tone: grim
    cast: {patron: person}
    text: <patron>, a physician, pays <coins 90> for one captive <tenants.one>, lends a net and chains, and asks that it be fit to last a week.
    outcomes:
      - {when: A captive is delivered, now: '<patron> has learnt a great deal, and stitches the party''s wounds for nothing. The cellar is kept locked, and is not quiet.'}
      - {when: The physician is refused, now: '<patron> makes do with vagrants. Three have gone from the roads, and the net hangs drying behind the house.'}
  - id: hang-stealing-prize
    tone: plain
    cast: {patron: person}
    text: <patron> is to hang <due> for stealing the prize. Showing it to the judge, fresh from the dungeon, earns the family's <coins 180>.
    deadline: {days: 4, now: '<patron> has been hanged. The family still want the prize shown to the judge, so that the body may be buried.', news: '<patron> has been hanged for theft, and denied it to the end.', effects: {kill: <patron>}}
    outcomes:
      - {when: The judge is shown the prize, now: '<patron> is free, and the family will hide the party from anyone. The accuser has left the district in a hurry.'}
      - {when: The prisoner is broken out, now: '<patron> lives as an outlaw near the way in, and keeps watch for the party in return for bread.'}
  - id: dead-man-sits
    tone: plain
    text: A dead man sits by the way in, with a drawing of the prize and a buyer's promise of <coins 200> above its worth.
    outcomes:
      - {when: The buyer is found, now: 'The dead man has a grave, at his buyer''s expense. She pays a tenth over the odds for anything else of <age>.'}
  - id: lost-daughter-ten
    tone: grim
    cast: {patron: person}
    text: <patron> lost a daughter here ten years ago, and leaves a lamp at the way in each night. Searching every room earns <coins 130>. There is no trace of her.
    outcomes:
      - {when: The parent is told the truth, now: '<patron> has stopped lighting the lamp, and seldom eats. The lamp and a year''s oil are the party''s if they ask.'}
      - {when: The parent is told a kind lie, now: '<patron> has sold everything to follow the party''s story, and asks after a daughter in every town along the road.'}
  - id: tax-assessor-must
    tone: wry
    cast: {patron: person}
    text: <patron>, a tax assessor, must value every room. Guards get <coins 8> a room, and no questions about their pockets.
    outcomes:
      - {when: Every room is valued, now: '<patron> has sent the bill to <founder>, and is pursuing the arrears. The party holds a paper exempting it from one toll.'}
      - {when: The assessor gives up, now: '<patron> has entered the place as a pond, and would be ruined if anyone mentioned otherwise.'}
  - id: swears-robbed-family
    tone: wry
    cast: {patron: person}
    text: <patron> swears that <founder> robbed the family, and pays <coins 110> to have THIEF chalked in <goal>.
    outcomes:
      - {when: The word is chalked, now: '<patron> is at peace, and has begun on a list of other dead people, at the same rate.'}
  - id: left-brother-die
    tone: grim
    cast: {patron: person kin, brother: person he kin}
    text: <patron> left a brother, <brother.first>, to die in <token>, and hears him every night. Calling his name there earns <coins 110>.
    promises: {token: 'The bones of <brother.first> lie by the wall, one leg splinted. At his name, they lie flat.'}
    outcomes:
      - {when: The name is called, now: '<patron> hears nothing at night now, and cannot bear that either. <patron.he> will carry a torch for the party anywhere, unpaid.'}
      - {when: The bones are brought out, now: '<brother.first> is buried. The splint showed that he lived for weeks, and the family has turned <patron> out of doors.'}
  - id: once-saw-prize
    tone: wondrous
    cast: {patron: person}
    text: <patron> once saw the prize, and now walks towards it every night, asleep, and has to be chained to a cart. Bringing the prize into daylight ends the dreams, and earns <coins 150>.
    outcomes:
      - {when: The prize is brought into daylight, now: '<patron> sleeps unchained, but can still point to the prize, wherever in the world it goes.'}
  - id: went-in-after-prize
    tone: plain
    cast: {patron: person, lost: person she}
    text: <patron> waits at the way in for a partner, <lost>, who went in alone. She lies hurt in <token>, and her water runs out <due>.
    promises: {token: '<lost> is wedged in a cranny here, with a broken ankle, keeping very quiet.'}
    deadline: {days: 4, now: '<lost> has died of thirst in <token>. <patron> still waits outside, and asks only for the body.', effects: {kill: <lost>}}
    outcomes:
      - {when: She is brought out alive, now: '<lost> walks with a stick. She and <patron> lend the party their mule, and tell what she overheard of <tenants.who>.'}
  - id: sent-in-by-lot
    tone: grim
    cast: {patron: person, lost: person he}
    text: Each year the nearest farms send someone in, to keep the place quiet. <patron> rigged the lot, and it fell on <lost>. Now <patron.he> wants him back.
    promises: {token: '<lost> sits here in a white shirt, starving. He will not leave unless he is promised that nobody else will be sent.'}
    outcomes:
      - {when: He is brought home, now: '<lost> is home, and blamed for every sick calf. He and <patron> sleep in turns, and would follow the party anywhere else.'}
      - {when: The rigged lot is made known, now: 'The farms have put out the eyes of <patron>, and drawn again, fairly. They are grateful to the party, and feed them.'}
  - id: well-runs-from-here
    tone: grim
    cast: {patron: person}
    text: <patron> has buried two children, and traced the bad water to this place. Something dead lies in the spring under <token>.
    promises: {token: 'Water runs under a loose slab here, through a sack that holds a plague corpse. The sack has a miller''s mark.'}
    outcomes:
      - {when: The spring is cleared, now: 'The water runs clean, and the last child of <patron> is mending. No house that drinks it will take the party''s money.'}
      - {when: The miller is named, now: 'The miller, who hid a death to keep his trade, has been drowned in his own race. <patron> runs the mill, and does not sleep.'}
  - id: hand-will-not-rest
    tone: grim
    cast: {patron: person}
    text: <patron> stole one coin from <goal>, and has been rotting from that hand upward ever since. Unless it is put back, the rot reaches the heart <due>.
    promises: {goal: 'A row of old coins is set in the floor, with one gap. The stone round the gap is black and soft.'}
    deadline: {days: 9, now: '<patron> is dead, and was buried without a coffin. The coin went to the gravedigger, who has begun to wear a glove.', effects: {kill: <patron>}}
    outcomes:
      - {when: The coin is put back, now: '<patron> has lost the arm and kept the rest, and sits by the way in, warning all comers to leave the floor alone.'}
      - {when: The coin is passed to another, now: '<patron> is whole again, and will not meet the party''s eyes. Whoever holds the coin has a black spot on one palm.'}
  - id: birds-fly-in
    tone: wondrous
    text: Every bird that passes over drops one twig at the way in, and has for years. They are for an egg that lies cold in <token>.
    promises: {token: 'A blue egg as big as a loaf lies on the bare stone here. It is cold, and something in it is singing.'}
    outcomes:
      - {when: The egg is laid in the twigs, now: A bird the colour of dawn has hatched and gone. Small birds now cry a warning whenever the party is followed.}
      - {when: The egg is kept or sold, now: The twigs lie rotting at the way in. No bird sings within sight of the party.}
  - id: born-remembering
    tone: wondrous
    cast: {patron: person}
    text: <patron> was born remembering the life of <founder>, all but the last day, and asks to be taken to <goal> to learn how it ended.
    outcomes:
      - {when: The last day is remembered, now: '<patron> has let the old life go, and is learning a trade. <patron.he> still reads the script of <age>, and does so gladly for the party.'}
      - {when: The journey is refused, now: '<patron> answers only to the name of <founder.first>, and sits at the way in, describing rooms as they were when new.'}
  - id: voice-left-inside
    tone: wondrous
    cast: {patron: person}
    text: <patron> once sang at the way in, and the voice went in and never came back. It is still singing, in <token>. <patron.he> offers an empty flask.
    promises: {token: A voice with no singer goes round and round under the roof. It enters any open vessel if someone joins in the tune.}
    outcomes:
      - {when: The voice is returned, now: '<patron> sings again, with songs that the voice learnt from the stone. One of them opens any stuck door, and the party may learn it.'}
      - {when: The voice is set free outdoors, now: 'The voice lives on the hillside, and leads lost travellers to shelter. <patron> has built a hut there, to listen.'}
  - id: star-stands-over
    tone: wondrous
    text: A new star stands over this place, and can be seen by day. Its light comes down through the rock, and falls in <goal>.
    promises: {goal: 'A thread of starlight comes through the roof. It can be wound on a stick, and then lights ten feet for ever.'}
    outcomes:
      - {when: The starlight is wound in, now: 'The star has left its place, and stands over whoever holds the thread. Anyone who knows this can find them.'}

dungeon-rumours:
  - {id: gran-swore-swore, tone: wry, text: 'My gran swore there was <prize> in <dungeon>, <here.way>. She swore a lot, mind.', fact: True. It is worth <prize.worth>.}
  - {id: theres-nothing-left, tone: wry, text: 'There''s nothing left in <dungeon>. It''s <here.way>, if you want to waste the walk.', fact: 'False. The speaker is saving up for a rope, and knows of <prize>.'}
  - {id: man-came-through, tone: plain, text: 'A man came through asking the way to <dungeon>. I told him, <here.way>. I''ve still got his horse.', fact: True. He got as far as <tenants.who>.}
  - {id: say-still-walks, tone: plain, text: 'They say <founder> still walks in <dungeon>, <here.way>, with a light.', fact: What people have seen is <tenants.many>.}
  - {id: whoever-brings-never, tone: plain, text: Whoever brings <prize> out of <dungeon> will never die. It's only <here.way>., fact: 'False, but it is there, and worth <prize.worth>.'}
  - {id: never-made-door, tone: wry, text: '<age> never made a door without a trick to it. Look at <dungeon>, <here.way>. Or rather, look first.', fact: 'Sound advice. Every trap there can be spotted, and the prize has a catch.'}
  - {id: saw-just-looked, tone: wry, text: 'I saw one <tenants.one> at <dungeon>, <here.way>. Just the one, and it looked poorly.', fact: 'There are more, and they are well.'}
  - {id: theres-hundred-counted, tone: wry, text: 'There''s five hundred <tenants.many> in <dungeon>, <here.way>. I counted the feet and divided.', fact: 'There are <tenants.many>, but nothing like so many.'}
  - {id: dealer-offering-something, tone: plain, text: 'A dealer was here offering <prize.worth> for something out of <dungeon>, <here.way>. He wouldn''t fetch it himself.', fact: True. He meant <prize>.}
  - {id: used-dare-other, tone: plain, text: 'We used to dare each other to touch the way in to <dungeon>, <here.way>. You''d not catch a child doing it now.', fact: True. <tenants.who> have moved in since.}
  - {id: everything-owned-still, tone: plain, text: 'Everything <founder> owned is still in <dungeon>, <here.way>. Three have reached the best of it, and all three just grabbed.', fact: 'True. There is a safe way to take <prize>, and the rooms hint at it.'}
  - {id: gold-turns-leaves, tone: wry, text: 'The gold in <dungeon> turns to leaves in daylight. It''s <here.way>. I''ll take it off you cheap, as a favour.', fact: False. The speaker has done well out of this story.}
  - {id: dog-went-down, tone: wry, text: 'My dog went down into <dungeon>, <here.way>, and came home two days after with somebody''s glove. And the somebody''s ring.', fact: True. The owner had been after <prize>.}
  - {id: want-take-chalk, tone: plain, text: 'You want to take chalk to <dungeon>, <here.way>. And read what the last lot wrote with theirs.', fact: Sound advice. The empty rooms there tell what lies ahead.}
  - {id: hole-goes-right, tone: wry, text: 'That hole <here.way>, <dungeon>, goes right down to the other side of the world.', fact: False. It goes as far as <prize>.}
  - {id: priest-says-sin, tone: wry, text: 'The priest says it''s no sin to rob <dungeon>, seeing how <founder> came by it all. It''s <here.way>. He wants a tenth.', fact: He does. The best of it is <prize>.}
  - {id: something-goats-follow, tone: wry, text: Something from <dungeon> has been at our goats. Follow the bits. It's <here.way>., fact: 'It was a neighbour, but there are <tenants.many> in the place.'}
  - {id: theres-skipping-rhyme, tone: plain, text: 'There''s a skipping rhyme about <prize>. It''s really directions to <dungeon>, <here.way>.', fact: 'True, though the last verse, about getting out, is forgotten.'}
  - {id: carried-him-home, tone: grim, text: "We carried my brother home from <dungeon>, <here.way>. It only took one of us.", fact: "True. He had gone for <prize>, and met <tenants.who>."}
  - {id: nobody-grazes, tone: grim, text: "The grass is best round <dungeon>, <here.way>, and nobody grazes it. We know what it grows on.", fact: "True. Many have died trying for <prize>."}
  - {id: came-back-silent, tone: grim, text: "One came back from <dungeon>, <here.way>. She sleeps outdoors now, in all weathers, and screams at a shut door.", fact: "True. She hid from <tenants.who> for six days."}
  - {id: sold-the-way, tone: grim, text: "There's nothing in <dungeon> that could hurt you. It's <here.way>. Leave your horses with me.", fact: "False. There are <tenants.many>, and the speaker has sold five horses this year."}
  - {id: snow-never-lies, tone: wondrous, text: "Geese turn aside to fly over <dungeon>, <here.way>, and they go over in silence.", fact: "True. They have done so since <prize> was laid there."}
  - {id: children-draw-it, tone: wondrous, text: "Every child here draws <prize> before they can talk. It lies in <dungeon>, <here.way>. They forget, later.", fact: "True, and the drawings are exact."}
  - {id: shadows-point, tone: wondrous, text: "At midsummer sunset, all our shadows point to <dungeon>, <here.way>. It is where <founder> left <prize>.", fact: "True. It is still there, and worth <prize.worth>."}
  - {id: tracks-at-the-ford, tone: plain, text: "I followed some tracks as far as <dungeon>, <here.way>. They were <tenants.many>, and more went in than I cared to count.", fact: "True. <tenants.who> live there."}

errands:
  - {id: hunting-dropped-knife, tone: plain, text: 'Hunting for a dropped knife, last seen in <there>'}
  - {id: carrying-wounded-comrade, tone: plain, text: Carrying a wounded comrade away from <there>}
  - {id: following-blood-trail, tone: plain, text: Following a blood trail towards <there>}
  - {id: sneaking-off-eat, tone: wry, text: Sneaking off to <there> to eat something alone}
  - {id: dragging-dead-explorer, tone: grim, text: Dragging a dead explorer to <there> by one foot}
  - {id: searching-comrade-never, tone: plain, text: Searching <there> for a comrade who never came back}
  - {tone: wry, text: Chalking misleading arrows}
  - {id: deserting-bundle-way, tone: plain, text: 'Deserting, with a bundle, by way of <there>'}
  - {id: working-nerve-go, tone: plain, text: Working up the nerve to go into <goal>}
  - {id: setting-obvious-snare, tone: wry, text: Setting a very obvious snare in <there>}
  - {id: coming-off-watch, tone: plain, text: 'Coming off watch in <there>, yawning'}
  - {id: backing-weapons-drawn, tone: plain, text: 'Backing out of <there>, with weapons drawn'}
  - {id: tapping-walls-hunch, tone: wry, text: 'Tapping the walls of <there>, on a hunch'}
  - {id: going-hide-something, tone: plain, text: Going to hide something stolen in <there>}
  - {id: carrying-water-to, tone: plain, text: "Carrying water to <there>"}
  - {id: leading-condemned, tone: grim, text: "Leading one of their own to <there>, bound and hooded"}
  - {id: scrubbing-blood, tone: grim, text: "Coming from <there>, red to the elbows and not speaking"}
  - {id: following-a-light, tone: wondrous, text: "Following a drifting spark towards <there>"}
  - {id: bearing-offering, tone: wondrous, text: "Bearing a bowl of first snow to <there>, as their ancestors did"}

# Why something too strong to fight can be crept past.
perils:
  - {id: asleep-character-crosses, tone: plain, text: 'It is asleep. Each character who crosses in metal armour wakes it on a 1 in 6, and any spoken word does.'}
  - {id: chained-floor-reaches, tone: plain, text: 'It is chained to the floor, and reaches all but a strip along the walls. The chain parts after three rounds of straining.'}
  - {id: fed-attacks-only, tone: plain, text: 'It has fed, and attacks only what runs or comes within ten feet. It will not follow beyond the next room.'}
  - {id: blind-age-goes, tone: plain, unless: [basilisk, giant scorpion, chimera], text: It is blind with age and goes by sound. A thrown stone buys one round.}
  - {id: stands-ring-white, tone: plain, text: 'It stands in a ring of white powder, and cannot cross it. The ring is thin in one place, and a draught would do the rest.'}
  - {id: pinned-fallen-block, tone: plain, text: 'It is pinned by a fallen block, and reaches ten feet. Freed by two people with levers, it spares them, and attacks anyone else.'}
  - {id: busy-tearing-suit, tone: grim, text: 'It is busy tearing at a suit of armour with someone still partly inside, and looks up only if a light stays for three rounds.'}
  - {id: lies-torpid-cold, tone: plain, unless: [furnace newt, pale mother, chimera], text: 'It lies torpid with cold, and takes three rounds to stir. Each flame in the room takes a round off that.'}
  - {id: spear-stuck-back, tone: plain, text: 'It has a spear stuck in its back, and turns in circles after it. Whoever draws the spear out is never attacked by it.'}
  - {id: lets-anyone-come, tone: plain, text: 'It lets anyone come in, and attacks whoever leaves with more than they brought.'}
  - {id: watching-hole-wall, tone: plain, unless: [basilisk, chimera], text: 'It is watching one hole in the wall, and has for days. It ignores all who keep behind it.'}
  - {id: shrinks-light-brighter, tone: plain, unless: [vermin, furnace newt, chimera, basilisk], text: 'It shrinks from any light brighter than a candle, snarling, and springs the moment that one goes out.'}
  - {id: listening-to-stone, tone: wondrous, never: [idea], text: "It is listening to a note that comes out of the rock, and heeds nothing quieter. The note stops for one round in each turn."}
  - {id: cased-in-crystal, tone: wondrous, never: [idea], unless: [basilisk, vermin], text: "It has lain so long that crystal has grown over it. Its eyes follow the light. Any blow or shout cracks it free in two rounds."}
  - {id: guarding-dead-young, tone: grim, text: "It is trying to feed its young, which is long dead. It attacks only those who come between them, or who carry meat."}
  - {id: takes-toll, tone: plain, suits: [troll], text: "It wants a toll of <price 10> or one ration a head, each way. It cannot count past three, and attacks only those who offer nothing."}
  - {id: heart-listener, tone: plain, suits: [hush hound], text: "It is dozing, and only a racing heart wakes it. Anyone who has run or fought in the last turn must rest before crossing."}
  - {id: coiled-round-walls, tone: plain, suits: [stair millipede], text: "It lies coiled round the walls, chewing an old beam. It stirs only if it is trodden on, or if fresher wood comes within ten feet."}
  - {id: column-marching, tone: plain, suits: [ant column], text: "It winds across the floor, and can be stepped over. It turns aside only for spilt food or blood, and then follows the trail."}
  - {id: arm-patting, tone: plain, suits: [long arm], text: "It reaches out of a hole, and pats its way round the room once a minute. Anyone who keeps just behind the hand is safe."}
  - {id: eel-gaping, tone: plain, suits: [corridor eel], text: "It lies along one wall with its mouth open, like one more way out. It waits to be walked into, and moves only if hurt."}
  - {id: overhead-sleeper, tone: plain, suits: [ceiling cat, asanbosam, roof crab], text: "It is asleep on the roof, over the middle of the floor. Smoke from a flame carried beneath it wakes it at once."}
  - {id: feels-footsteps, tone: plain, suits: [root of the hill, pit pike], text: "It is half sunk in the rock, and feels footsteps. It misses anyone who crosses on planks or a thick bed of cloaks."}
  - {id: boar-rooting, tone: plain, suits: [old blind boar], text: "It is rooting along one wall, and goes by smell. It lets pass anyone who carries no food, or who drops it all."}

# For a master who is not human.
dread-names:
  - {tone: plain, text: Ossery}
  - {tone: plain, text: Hallowmaw}
  - {tone: plain, text: Vesk the Patient}
  - {tone: plain, text: Issamar}
  - {tone: plain, text: Corvane}
  - {tone: plain, text: Morrowgaunt}
  - {tone: plain, text: Ulvenna}
  - {tone: plain, text: Sallow}
  - {tone: plain, text: Tessarine}
  - {tone: plain, text: Khorrow the Elder}
  - {tone: plain, text: Nethery}
  - {tone: plain, text: Ombrel}
  - {tone: plain, text: Gaunce}
  - {tone: plain, text: Yselde the Cold}
  - {tone: plain, text: Varrowick}
  - {tone: plain, text: Threnn}
  - {tone: plain, text: Ashmolt}
  - {tone: plain, text: Quillon the Last}
  - {tone: plain, text: Eskerand}
  - {tone: plain, text: Maugrit}

nicknames:
  - {tone: plain, text: Half-Ear}
  - {tone: plain, text: Thrupp}
  - {tone: plain, text: Skellet}
  - {tone: plain, text: Gorrow}
  - {tone: plain, text: Scald}
  - {tone: plain, text: Crake}
  - {tone: plain, text: Vetch}
  - {tone: plain, text: Snag}
  - {tone: plain, text: Harrak}
  - {tone: plain, text: Old Flint}
  - {tone: plain, text: Brannock}
  - {tone: plain, text: Torsk}
  - {tone: plain, text: Greyback}
  - {tone: plain, text: Marl}
  - {tone: plain, text: Osk the Elder}
  - {tone: plain, text: Rudda}
  - {tone: plain, text: Split-Shield}
  - {tone: plain, text: Kerrow}
  - {tone: plain, text: Yarrag}
  - {tone: plain, text: Long Hesk}
  - {tone: plain, text: Dunnock}
  - {tone: plain, text: Tarn}
  - {tone: grim, text: Grue}
  - {tone: grim, text: Ash-in-the-Eye}
  - {tone: grim, text: Grandmother Hook}
  - {tone: grim, text: Gall}
  - {tone: grim, text: the Widower}
  - {tone: grim, text: Lipless}
  - {tone: grim, text: Carrow the Flayed}
  - {tone: grim, text: Last-Born}
  - {tone: grim, text: Winter-Eater}
  - {tone: grim, text: Rawhand}
  - {tone: grim, text: Mother Lack}
  - {tone: grim, text: Skarn the Burnt}
  - {tone: grim, text: No-Kin}
  - {tone: wondrous, text: Ember-under-Snow}
  - {tone: wondrous, text: Old Rain}
  - {tone: wondrous, text: Echo-of-Nine}
  - {tone: wondrous, text: Moth-Crowned}
  - {tone: wondrous, text: Illurin}
  - {tone: wondrous, text: Hears-the-Stone}
  - {tone: wondrous, text: First Frost}
  - {tone: wondrous, text: Amber-Eye}
  - {tone: wondrous, text: Sevenwinters}
  - {tone: wondrous, text: Oumel the Unsleeping}
  - {tone: wry, text: Old Gristle}
  - {tone: wry, text: Nine-Toes}
  - {tone: wry, text: Mother Vinegar}
  - {tone: wry, text: Lord Muck}
  - {tone: wry, text: the Alderman}
  - {tone: wry, text: Big Sorrow}
  - {tone: wry, text: Auntie}
  - {tone: wry, text: Captain Lard}
  - {tone: wry, text: the Second Best}
  - {tone: wry, text: Mulch}
  - {tone: wry, text: Sweet Tooth}
  - {tone: wry, text: Orrible}
  - {tone: wry, text: Knuckle}
  - {tone: wry, text: the Duchess}
  - {tone: wry, text: Wet Tom}
  - {tone: wry, text: Uncle Patience}
  - {tone: wry, text: Little Thunder}
  - {tone: wry, text: the Incumbent}
  - {tone: wry, text: Mrs Teeth}
  - {tone: wry, text: Blether}
  - {tone: wry, text: Two Hats}
  - {tone: wry, text: Ulk the Reasonable}
  - {tone: wry, text: Slow Murder}
  - {tone: wry, text: Pudding}
  - {tone: wry, text: Yesterday}
  - {tone: wry, text: Hob Nail}
  - {tone: wry, text: the Widest}
  - {tone: wry, text: Doctor Bones}
  - {tone: wry, text: Ninepence}
