situations:
  - name: Pillar sitter
    tone: plain
    never: [wet, glacier]
    cast: {saint: person}
    seen: <saint> lives on top of a thirty-foot pillar, burnt dark by weather. A basket hangs from it on a string.
    twists:
      - tone: wry
        cast: {g: group cultist}
        truth: <saint.first> climbed up to get away from a bull, and was venerated before anyone thought to fetch a ladder. That was six years ago. The offerings support <g>, who allow no ladders near. A note in the basket promises a tremendous blessing for a rescue by night.
        says: The saint on the pillar <here.way> cries out to heaven day and night. Mostly the word ladder. It's a parable.
        fact: Half true. <saint> wants to come down.
      - tone: wondrous
        cast: {l: lair}
        truth: <saint.first> has kept so still for thirty years that birds nest in <saint.his> lap and tell <saint.him> what they see. <saint.he> gives the numbers and daily movements of <l> to anyone who will sit below in silence for a day. Afterwards a lark follows that person, and falls silent when those creatures are near.
      - tone: grim
        cast: {r: resident}
        truth: <saint.first> swore not to touch the ground until forgiven by <r> of <r.home>, whose godchild died under <saint.his> cart. <saint.he> will not survive another year up there. A sister begs the party to bring the word, or to lie well.
        secret: The bread in the basket is sent each week, unsigned, by <r>, who forgave long ago and cannot say it aloud.
  - name: Grief keeper
    tone: plain
    where: [wooded, open]
    needs: [settled]
    never: [tundra, islet]
    cast: {hermit: person he}
    seen: <hermit> sits in a grotto lined with stoppered jars, each with a name on it. His cheeks are raw from weeping.
    twists:
      - tone: wondrous
        cast: {t: settlement}
        truth: He takes a grief away and bottles it, and the memory of the dead goes with it. At night the jars shine, the oldest like stars. A mother in <t> came last year, and now cannot think why her other children keep laying an extra place. They want her jar brought home, since she has lost the years with it in which she used to sing. He releases none without the owner's word, and she does not know that she has one.
        secret: One jar is never dusted, and bears his own name. Whoever breaks a jar must <save int> or weep helplessly for a turn.
        says: Go to the hermit <here.way> after a funeral. He only talks with you, and you come home light.
        fact: <hermit> takes the memory with the grief.
      - tone: grim
        cast: {r: resident}
        truth: Mourners leave their sorrow here for <price 10>, and he feels it for them. Last week a stranger paid in advance, and the jar, already full, is labelled with the name of <r> of <r.home>. It tastes of guilt and poison. The stranger has been asked to supper there. He cannot leave the jars, and can already feel how it will be.
  - name: Walled anchoress
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {recluse: person she}
    seen: A stone cell has no door, only a slot. From inside, <recluse> asks what the weather is doing.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: She spent twenty years robbing tombs before she had herself walled in, and answers one question about <d> truly for each piece of fresh fruit, up to three. She wants a stolen ring put back inside its threshold, and will know by the party's voices if they kept it.
        says: The holy woman in the wall, <here.way>, has visions of what's under the ground. Never been anywhere, either.
        fact: They are memories. <recluse> is a retired tomb robber.
      - tone: grim
        cast: {g: group bandit}
        truth: Her brothers walled her in at seventeen and told everyone it was a calling. They have her land, and <g> to work it. Breaking the wall takes an hour's noise. She has been there twenty-six years, and is now terrified of the sky.
        secret: The mortar is scratched half through from inside. She stopped years ago, with one stone to go.
      - truth: The woman who brought her food has not come for five days. <recluse.first> will not break her vow, and asks only that someone look in at the cottage. The helper lies there with a broken hip, alive. Both need feeding for a month, and have nothing but their prayers.
  - name: Kneeling pilgrims
    tone: plain
    never: [glacier, mountains, swamp, mangrove, islet]
    cast: {leader: person, g: group pilgrim}
    seen: A file of <g.many> is crossing the country on its knees, leaving two dark lines. <leader> goes ahead, clearing the sharper stones.
    twists:
      - tone: grim
        cast: {l: lair man-eater}
        truth: The vow binds <g> to a straight line, at a mile a day, and the line will pass the door of <l>. They may not stand, turn or fight. They vowed it for the life of a child, who recovered, and who is crawling with them.
        says: There's pilgrims <here.way>, going along on their knees. Nothing can harm them while they're under vow.
        fact: False. <leader> is leading them straight at a lair.
      - tone: wry
        cast: {m: landmark}
        truth: <leader.first> is paid by the day, and has led <g> round <m> in a wide circle for two years. One of them has begun to recognise things. She asks the party to walk ahead and tell her honestly what is there.
        secret: The path is already swept, and worn into two grooves. <leader.first>'s broom handle holds <coins 140>.
  - name: Relic workshop
    tone: wry
    never: [glacier, desert, salt-flat, islet]
    cast: {carver: person}
    seen: Sheep bones simmer in a pot of tea. <carver> is tying labels to a tray of fingers, all from the same saint.
    twists:
      - cast: {r: resident}
        truth: One finger out of the last hundred has really been curing people, and <carver.first> is frightened. It was sold to <r> in <r.home>. <carver.he> wants it got back and buried, before it does anything else. It came from no sheep, but from a nameless beggar who died at the door.
        says: I've a finger of the blessed martyr, from <here.way>. So has everyone in our street. He was a very giving man.
        fact: Half true. <carver> makes them from mutton, but one works.
      - cast: {g: group cultist}
        truth: A sect of <g.many> has bought enough parts to assemble the saint, and found that he has three left arms. Tomorrow <g> come for an explanation. <carver.first> will give a whole saint for a convincing piece of theology.
        secret: One small bone is kept apart in a clean cloth. It is real, and any temple would give <coins 300>.
  - name: Sin eater
    tone: grim
    never: [glacier, islet]
    cast: {eater: person}
    seen: <eater> lives in a hut with no path to it, swollen and grey. A stack of funeral plates stands by the door.
    twists:
      - cast: {r: resident}
        truth: <eater.first> eats bread off the dead to take on their sins, and is dying with nine hundred people's worth. Nobody will eat for <eater.him>. Whoever does inherits <coins 180> and the trade's bad name, and dreams that a dead priest fired the barn for which <r> of <r.home> was flogged.
        says: The sin eater's dead, <here.way>, and all our sins have gone into the ground.
        fact: Not yet. <eater> is dying, and nobody will take them on.
      - cast: {m: landmark}
        truth: <eater.first> can taste what the sins were, and the last, a well-loved grandmother, tasted of three murders. <eater.he> got a picture of <m>, and a spot six paces north. The three pedlars are there, with <coins 90>. Her sons helped, and still keep a lodging house.
        secret: One plate has been sent back with a pie on it, from the sons. The flies on it are dead.
  - name: Silent order
    tone: plain
    where: [high, wooded]
    cast: {prior: person}
    seen: Eight people in undyed wool hoe a terrace without a word. <prior> meets the party with a finger to the lips, and makes urgent signs.
    twists:
      - tone: wry
        cast: {c: creature bandit}
        truth: One of the eight is <c>, hiding from the law, who has already smothered a brother for noticing. The rest know, and may not speak, write or point at a person. Players who guess the mime and the man earn a very large cheese.
        secret: Seven have calloused knees. The eighth hoes with his back to the wall, and has a knife in his sleeve.
      - tone: wry
        cast: {r: resident}
        truth: They vowed silence until their founder came back from a short errand, thirty-one years ago. They would like someone to ask after him of <r> in <r.home>, who knows that he married and keeps ducks. One word from him frees them. They have a great deal to tell whoever brings it, including everything that has passed this way.
        says: The order <here.way> hasn't spoken in thirty years. They look as if they've a lot saved up.
        fact: True. <prior> needs their founder found.
      - tone: grim
        truth: Something lies in their well that learns any voice it hears, and uses it to call the speaker's friends down after dark. The signs are a warning. Whoever is called must <save int> or climb in, for <damage 2d6>. A whole night's silence from everyone starves it of the voice. Silent guests are fed and nursed for nothing.
  - name: World's end
    tone: plain
    where: [high, open]
    never: [islet]
    cast: {prophet: person, g: group cultist}
    seen: On a knoll, <g> sit in white shifts, looking up. <prophet> sits apart, going over a page of figures.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: The world should have ended last week. They gave everything they owned to their neighbours, and cannot face asking for it back. They need a collector, and cannot offer a commission, having given away the lot. <r> of <r.home> has the best of it, and has already had the curtains altered.
        says: The world ended last week, according to them <here.way>. I got a lovely dresser out of it.
        fact: False. <prophet>'s followers now want their things back.
      - tone: grim
        truth: The date is in three days, and <prophet.first> has stopped believing. The others have prepared a cauldron of hemlock so as not to be left behind, and there are children. <prophet.he> begs for a sign from heaven postponing it. If <prophet.he> recants, they will drink at once.
        secret: The deacon's shift has travelling boots under it. He holds the deeds to all their farms.
  - name: Healing spring
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {keeper: person}
    seen: Discarded crutches hang in hundreds over a small brown pool. <keeper> sits at the head of the steps.
    twists:
      - tone: grim
        cast: {g: group pilgrim}
        truth: The water does nothing. <keeper.first> buys the crutches by the cartload, and charges <price 10> a dip. Camped nearby are <g> who have spent everything carrying a sick girl here. A real healer could save her within the week, and <keeper.he> keeps advising one more dip.
        secret: All the crutches are the same length, and none is worn at the tip.
      - tone: wondrous
        cast: {d: dungeon}
        truth: The pool is the one tear of a god who passed this way, and a bath in it used to restore 1d6 <term hp>, once a day, until a pilgrim stole the bronze cup that caught it. He was found dead outside <d>, and buried in his coat, twenty paces before the entrance. Brought back, the cup overflows, the water clears to the bottom of the world, and every crutch puts out leaves.
        says: The spring <here.way> will mend anything. It mended my father's back.
        fact: Out of date. It has failed since its cup was stolen.
        promises: {d.door: "Twenty paces before the entrance is a pilgrim's grave. A bronze cup is buttoned inside his coat."}
      - tone: wry
        truth: The pool moves an ailment from each bather to the next. <keeper.first> sends a goat in between customers, at <price 25>, but has run out of goats. A rich man with the stone is waiting, and offers <coins 100> to whoever goes in after him.
        secret: Behind the hut is a pen of goats with gout, palsy and squints. One has only a broken heart.
  - name: Scapegoat
    tone: plain
    needs: [wild]
    never: [glacier, desert, salt-flat, tundra, islet]
    cast: {outcast: person}
    seen: <outcast> sits alone in a coat sewn with hundreds of knotted rags, beside a loaf and a pair of new shoes.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: Each rag is a real misdeed, written out and tied on by someone from around <t>. <outcast.first> was given the shoes to carry them away and never return. Nobody thought that <outcast.he> could read. <outcast.he> wants an escort back, and lets each guard choose a rag.
        says: We put all our sins on a beggar every spring and send them off <here.way>, and that's the last anyone hears of them.
        fact: Not this year. <outcast> can read.
      - tone: grim
        cast: {l: lair man-eater}
        truth: <outcast.first> drew the black bean, and must walk to <l> so that the harvest will be good. <outcast.he> is sixteen and means to go through with it, since otherwise a sister is sent. The custom would end if the eaters did.
        secret: <outcast.first> kept the bean, and the black is coming off. The headman's children drew from a different bag.
  - name: Rival hermits
    tone: plain
    where: [high]
    never: [tropical]
    cast: {one: person he, other: person he}
    seen: Two caves face each other across a gully. <one> and <other> sit in their mouths, thin as sticks, neither moving.
    twists:
      - tone: wry
        truth: They have been outdoing each other in austerity for twenty years, and are now down to one bean a day. Both will be dead in a fortnight. Each would eat if the other did first. Their disciples, who must keep up, are desperate.
        says: The two holiest men alive live <here.way>, and fast for the sins of the world.
        fact: <one> and his neighbour are fasting to death out of spite.
      - tone: grim
        cast: {d: dungeon}
        truth: They are the last of a band that went into <d>, and each believes that the other murdered the rest. Each stays to keep the other from leaving. Either tells what he recalls of the first four rooms, to anyone who will hear his case.
        secret: Their stories match except for who had the lamp. Nobody was murdered; it went out, and the rest walked into a pit.
      - tone: wry
        cast: {v: valuable}
        truth: <other.first> died in the winter and has dried where he sat. <one.first> thinks he is being ignored with unusual skill, and is close to despair. He gives his last possession, <v>, to anyone who will go across and ask how it is done.
  - name: Flagellants
    tone: plain
    never: [glacier, islet]
    cast: {master: person, g: group cultist}
    seen: In a trampled ring, <g> take turns with a knotted rope. <master> keeps the count on a slate, and has an unmarked back.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: They do penance for hire, at <price 1> a stroke, and <master.first> keeps nine tenths. A masked customer has ordered two thousand strokes in advance, for a fire to be set next week at the home of <r> of <r.home>. The penitents are uneasy, and for a hot meal will say that he is a corn chandler with a burnt thumb.
        says: If you've something on your conscience, there's folk <here.way> who'll be sorry for you at very fair rates.
        fact: True. <master> sells penance, even in advance.
      - tone: grim
        truth: They believe that a plague will return if the rope is ever still, and have kept it going for three years. Too few are left to bear it. They ask each traveller for ten strokes, which do <damage 1>, and will seize those who refuse at night.
        secret: <master.first> let it stop for a whole night last year, while they slept, and nothing happened. The slate shows the gap.
  - name: Child oracle
    tone: grim
    never: [glacier, mountains, salt-flat, islet]
    cast: {child: person she, uncle: person he}
    seen: <child>, aged eight, sits on a gilded stool with her feet off the ground. <uncle> takes <price 10> a question.
    twists:
      - cast: {c: creature bandit}
        truth: She repeats what her uncle signals, and is kept awake to look otherworldly. He is <c>, and has put by <coins 240>. Every prophecy she gives the party contains the words "take", "me" and "away", a little louder than the rest.
        secret: Her eyes go to his hands before each answer. The stool's seat lifts, and the money is inside.
      - cast: {d: dungeon}
        truth: She is right, once a day, about anything that lies underground, such as one question on <d>. Each answer costs her a memory. She has lost her mother's face, and how to fasten her shoes. <uncle.first> has not connected the two, and would stop if shown.
        says: There's a little girl <here.way> who told me just where to dig my well. It costs her nothing, it just comes.
        fact: Half true. She is right, but each answer costs <child> a memory.
  - name: Travelling god
    tone: plain
    never: [glacier, desert, salt-flat, badlands, tundra, mountains, swamp, mangrove, islet]
    cast: {priest: person, g: group pilgrim}
    seen: A wooden god twelve feet tall lies on its back beside a broken litter. Its bearers, <g>, lie spent around it.
    twists:
      - tone: wondrous
        cast: {m: landmark}
        truth: The god must visit his wife at <m> every year, or nothing will ripen, and he is due tomorrow. Two bearers have fallen, and blossom is already dropping unset for miles around. <priest> begs for shoulders. The god grows lighter as he nears her, until the bearers are running with their feet off the ground. Their footprints come up green for a year.
        says: The god's lain down <here.way>, and won't go to his wife. He's angry with us.
        fact: His litter broke. <priest> needs more bearers.
      - tone: wry
        cast: {foes: group soldier}
        truth: They stole him from their neighbours, whose crops are better. The owners, <foes>, are three hours behind. <priest> begs for a false trail, and the pursuers for a true one. Both say that he told them he preferred it with them.
        secret: He is far too heavy for wood. A plug in his heel lets out four centuries of offerings, <coins 330>.
      - tone: wry
        truth: Wherever the god touches the ground, a temple must be built and the land is his. He has been dropped in a poor woman's only field. <priest> is willing not to have noticed, if he is up again by dawn. Lifting him takes <check str> from three people at once.
  - name: Lepers' garden
    tone: grim
    never: [glacier, desert, salt-flat, tundra, mountains, swamp, mangrove, badlands, islet]
    cast: {elder: person}
    seen: A dozen veiled people tend the best orchard for miles. Coins are to be left in a bowl of vinegar, and <elder> rattles a clapper.
    twists:
      - cast: {l: lair}
        truth: Nothing will touch what smells of their sickness, not even <l>, whose ground they cross to sell their fruit. <elder.first> lends veils and clappers at <price 15> a set, and these work for as long as nobody runs. Wearers must <save con> or find a numb white patch a month later. <elder.he> says so plainly.
        says: The lepers <here.way> walk where armed men daren't. They've made a pact with the beasts.
        fact: It is only their smell. <elder> will lend their clothes.
      - cast: {r: resident}
        truth: Only two are ill. The rest were declared so by heirs and spouses, with a bribed physician, and are legally dead. <elder.first> owned a mill, and after six years here has caught it in earnest. The rest could still go home, if <r> came from <r.home> to look under the veils and swear.
        secret: The hands on the pruning knives have all their fingers, and one wears a magistrate's ring.
  - name: Carried father
    tone: grim
    never: [glacier, islet]
    cast: {walker: person}
    seen: <walker> rests under a hat heavy with pilgrim badges. Beside <walker.him>, strapped into a wicker chair with shoulder ropes, sits a very old man.
    twists:
      - cast: {m: landmark}
        truth: The old man cannot die until he sees again the place where he left his brother to the wolves, and he has forgotten where it was. <walker.first>, his great-grandchild, is the third to carry him <term heavy>. What he mutters in his sleep describes <m>. Set down there, he is dust by sunset, and <walker.first> stands up straight for the first time in twenty years.
        secret: He shuts his eyes whenever they come near the place. He remembers perfectly, and is afraid of who will be waiting.
      - cast: {r: resident}
        truth: He has been carried to seven shrines for his palsy, and is worse after each. The drops that <walker.first> gives him so faithfully are the cause. They come free from a nephew, his heir. <r> of <r.home> would know the smell for wolfsbane. Nine days without them and he walks. The nephew is coming with a stronger bottle.
        says: There's one <here.way> who's carried a sick father to seven shrines, and never once missed his medicine.
        fact: True. <walker> does not know that it is poison.
  - name: Heretics' barn
    tone: grim
    where: [open, wooded]
    never: [tundra, scrub, jungle, islet]
    cast: {farmer: person, g: group soldier}
    seen: A barn has thirty pairs of clogs outside it and no sound within. <farmer> stands before the door, and says that it is empty.
    twists:
      - truth: Inside are people who hold that the gods can make mistakes. Their preacher is eighty and cannot run. A witchfinder with <g> will be here at dusk, and burned the last such barn with the door barred. He could be led elsewhere, but he never goes home without somebody.
        secret: One pair of clogs is new and has never seen mud. The informer is inside, and is starting to believe.
        says: They kill babies in that barn <here.way>. Somebody ought to be told.
        fact: False. <farmer> hosts a harmless, forbidden sect.
      - cast: {d: dungeon}
        truth: They worship <d.who> of <d>, whom none of them has seen, and mean to go and be welcomed next week, with the children. <farmer.first> has doubts, and four children. Only an eyewitness would be believed, with something to show.
  - name: Stilt hermit
    tone: plain
    where: [wet]
    never: [islet]
    cast: {hermit: person}
    seen: <hermit> stalks through the shallows on ten-foot stilts, very slowly, with a bedroll slung between them.
    twists:
      - tone: wry
        cast: {l: lair}
        truth: <hermit.first> has vowed never to touch the earth, and knows every firm path here, including one to the back of <l.place>, where <l.who> never look. The fee is two sound ash poles. The present pair are rotten, and will snap within the week.
        says: There's a thing like a heron with a hat <here.way>. It wished my wife good evening.
        fact: Half true. It is <hermit>, a guide, on stilts.
      - tone: wry
        cast: {g: group wild dog}
        truth: <hermit.first> is no hermit, but a shepherd who has been followed for four days by <g> and dares not come down. They are lying in the sedge now. <hermit.he> is falling asleep, and offers a lesson in stilts.
        secret: The bedroll wriggles. <hermit.first> took one of their pups, and they would leave if it were put down.
      - tone: grim
        cast: {v: valuable}
        truth: <hermit.first> is feeling the bottom for a daughter, who went in with the cart nineteen years ago. Everything else found is piled on an islet, and includes <v>. It all goes to anyone who will dive at one soft spot. The diver must <save con> or take <damage 1d6>. She is there.
  - name: Tree dweller
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {hermit: person, g: group poacher}
    seen: A ring of fresh stumps surrounds one huge tree. <hermit> lives sixty feet up it, on a platform of boughs.
    twists:
      - tone: wondrous
        truth: "The fellers, <g>, cannot be paid until it is down, and will not fell it with someone in it. Their families are hungry. <hermit.first> says that the tree is holding up this part of the sky, and from the top one can touch it: cold, smooth and slightly cracked. Felled, it lets in hail and strange stars over <region> for a year. The hermit blesses whoever finds the gang other work."
        secret: The leaves move with no wind. The blessing is real, and the next fall its bearer takes does no harm.
        says: There's one tree left standing <here.way>, with a lunatic in it, and my husband's wages under it.
        fact: <hermit> is sane, and has good reason to keep it standing.
      - tone: wry
        cast: {b: great-lair}
        truth: <hermit.first> is a scholar, who hired woodcutters to clear the view towards <b.place>, and has watched it through a spyglass for three years. The notes tell when <b.who> sleeps and what it avoids. They cost <price 100>, which is what the woodcutters are owed. They wait below with axes, and fight as <g>.
  - name: Confession hole
    tone: plain
    never: [glacier, desert, salt-flat, islet, wet]
    cast: {listener: person}
    seen: A kneeling mat lies before a hole in a rock. The stone round the hole is worn smooth by foreheads.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: <listener> sits in a chamber behind, with a pen, and sends out polite demands a month later. <r> of <r.home> is being bled of <coins 10> a month, and has sharpened a spade against the day of learning by whom. The notebooks would wreck or ransom sixty people.
        secret: A thread of pipe smoke rises from the turf ten feet behind the rock, beside a trapdoor.
        says: Go and tell it to the hole, <here.way>. I did. Mind you, I've had shocking luck with letters since.
        fact: Half true. <listener> sits behind it and blackmails people.
      - tone: grim
        cast: {g: group bandit, m: landmark}
        truth: <listener>, a true hermit, lives behind it and has never repeated a word. Last week a robber confessed that <g> will ambush a wedding party at <m>, three days from now. <listener.first> cannot tell, and has not eaten since, and asks each traveller whether they happen to be going that way, armed.
  - name: Stair builder
    tone: plain
    where: [high, open]
    cast: {builder: person}
    seen: A stone stair climbs ninety steps into the air and stops, with nothing holding it up. <builder> is dressing the next block.
    twists:
      - tone: wondrous
        cast: {l: lair beast}
        truth: Each step stays where it is set, so long as <builder.first> has fasted that day. <builder.he> is going up to fetch back a dead daughter, and will starve by the hundredth. From the top her voice can be heard, asking <builder.him> to stop, but <builder.he> is deaf. Carrying the message down takes <check cha>. The top also shows every path to <l>.
        secret: One spoiled block hangs knee-high in the weeds. It can be pushed along, and bears any load without sinking, for a month.
        says: Someone's building stairs to heaven <here.way>. We laughed, until we saw there was nothing under them.
        fact: True. <builder> is starving to do it.
      - tone: grim
        cast: {g: group smuggler}
        truth: Whoever steps off the top at sunrise is carried a mile and set down gently, if they own nothing. Pilgrims therefore leave their goods with <g> at the foot, who slip one coin into the hems of the richest. Six have fallen. <builder.first> blames the masonry, and means to take the next step <builder.him>self. The gang have <coins 280>.
        secret: Each of the six graves has a coin on it, found in the dead one's clothes. All six are clipped alike.
  - name: Homeless sisters
    tone: wondrous
    never: [glacier, islet]
    cast: {abbess: person she, g: group pilgrim}
    seen: A scorched chapel door stands upright in the open, propped on poles. <abbess> locks it each night, with <g> lying down behind it.
    twists:
      - cast: {t: settlement}
        truth: It is all they saved of their house, and still gives sanctuary. No weapon can be drawn within ten feet behind it while it is locked, and no rain falls there, and at dawn the light comes through windows that are gone. They are too worn to carry it <term heavy> on to <t>. Those who do may knock on any door once, in need, and be let in here. A mercenary wants to buy it, and two of them are starving.
        says: There's some mad nuns <here.way> who think a door is a house. Easy pickings.
        fact: False. <abbess>'s door still gives sanctuary.
      - cast: {foes: group bandit}
        truth: Opened with her key, the door still leads into their chapel, far away, which <foes> have seized along with six novices. It will work once more, for a turn, and then fall to ash. She asks for someone to go through at night and bring the girls back in time. The candlesticks, worth <coins 160>, would take one round too many.
        secret: Voices come through the keyhole. An hour's listening gives the robbers' watches, and the moment when all are drunk.
  - name: Foundling wheel
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {sister: person she}
    seen: A barrel turns in the wall of a lonely hospice, with a blanket in it. <sister> answers the door with a baby on each arm.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: Each child is left with half of a token. The eldest, at twelve, is to be sold to a mine next week to feed the rest. <sister.first> saw the other half of his round the neck of <r> in <r.home>, who had it from a dying wool merchant, with <coins 150> to be kept for the boy.
      - cast: {l: lair talks}
        truth: The newest was left by <l>, or at least their tracks led away. It is human, well fed and wrapped in half a banner. <sister.first> has nobody to send and ask where they got it. They found it in a wrecked wagon, and kept the other half, which shows its family's arms.
        says: Something left a baby at the hospice <here.way>, and it wasn't anything that wears shoes.
        fact: Half true. <sister> has the baby, but did not see who brought it.
      - tone: wry
        truth: The goat has died, and nine infants have a day's milk left. The nearest farmer has six goats and a grudge, and asks <price 200>. <sister.first> has <coins 12>, and says that she will be looking the other way, praying, from dusk until about two.
        secret: The farmer walks past every evening and never looks in. The red-haired baby is his.
  - name: Rain maker
    tone: plain
    where: [open, dry]
    never: [cold, salt-flat, desert, badlands, islet]
    cast: {maker: person, g: group bandit}
    seen: <maker> is tied to a stake in a withered field, beside a drum. Some farmers sit round, watching the sky.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: <maker.first> took <price 90> to bring rain by the new moon, and will be burned then, in three days. The farmers fight as <g>. The money has gone on a debt to <r> in <r.home>. Repayment would do. So would water, from any source, falling from above.
        says: The rain maker <here.way> is holding the rain back, to get more money out of us.
        fact: <maker> cannot make rain, and will be burned if it stays dry.
      - tone: wondrous
        truth: <maker.first> asked to be tied, so as not to be carried off, and has called a storm from the far side of the sea. It has been walking for a month, and stands on the horizon now like a mountain. The farmers will not leave their low cottages on the word of someone who has been wrong for a month. Whoever gets fifty people uphill is taught its name, and it will turn aside for them ever after.
        secret: The ants are leaving, in columns, carrying their eggs. Any farmer shown this will go at once.
  - name: Open graves
    tone: grim
    never: [glacier, desert, salt-flat, swamp, mangrove, islet]
    cast: {digger: person}
    seen: Thirty neat graves stand open in a row, all empty. <digger> is squaring off another.
    twists:
      - cast: {d: dungeon}
        truth: <digger.first> digs one for everybody seen going to <d>, and fills it in if they come back. <digger.he> asks that any remains be brought out, and will hold valuables and last letters for nothing. The unclaimed deposits come to <coins 380>, and <digger.he> has never touched them.
        says: There's someone <here.way> who digs graves for travellers, and then sees that they're filled.
        fact: False. <digger> digs them for treasure hunters, and few bodies come back.
      - cast: {m: landmark, c: creature soldier}
        truth: <digger.first>, <c>, once commanded at a massacre, and has vowed to bury all thirty. The bones lie in a pit thirty paces west of <m>, and <digger.he> cannot bear to go there. <digger.he> has a cart ready, and asks every traveller. A survivor watches the pit, with a crossbow.
        secret: There are thirty-one pegs. The last grave is <digger.first>'s own length, and the survivor has been invited.
        promises: {m: "Thirty paces west, the bones of thirty people lie in one pit."}
