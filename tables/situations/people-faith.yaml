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
        outcomes:
          - {when: The saint is got down, now: 'The pillar is empty, and <g> are doing better than ever out of the Ascension. <saint> lives in a cellar, very happily, and blesses the party whenever they like.', news: The saint on the pillar has been taken up to heaven in the night.}
          - {when: The keepers are driven off, now: 'A ladder leans on the pillar. <saint> came down, found it noisy, and went back up, and now keeps regular hours and a lookout for the party.'}
      - tone: wondrous
        cast: {l: lair}
        truth: <saint.first> has kept so still for thirty years that birds nest in <saint.his> lap and tell <saint.him> what they see. <saint.he> gives the numbers and daily movements of <l> to anyone who will sit below in silence for a day. Afterwards a lark follows that person, and falls silent when those creatures are near. It stays for a month.
      - tone: grim
        cast: {r: resident}
        truth: <saint.first> swore not to touch the ground until forgiven by <r> of <r.home>, whose godchild died under <saint.his> cart. <saint.he> will not survive another year up there. <saint.his> sister begs the party to fetch that forgiveness, or to pretend that they have.
        secret: The bread in the basket is sent each week, unsigned, by <r>, who forgave long ago and cannot say it aloud.
        outcomes:
          - {when: The true word is brought, now: 'The pillar is empty. <saint> is learning to walk again in the yard of <r>, in <r.home>. They seldom speak, and both would cross the country for the party.'}
          - {when: The party lie, now: '<saint> came down, crawled to <r.home> to give thanks, and was met with silence by <r>. <saint.he> is on the pillar again, and has cut the basket''s string.'}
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
        truth: He takes a grief away and bottles it, and the memory of the dead goes with it. At night the jars shine, the oldest like stars. A mother in <t> left her grief for a dead son, and has forgotten him and all the years that he lived. Her other children want her jar brought home. The hermit gives up a jar only if its owner asks, and she does not remember leaving one.
        secret: One jar is never dusted, and bears his own name. It holds his grief for his wife. Whoever breaks a jar must <save int> or weep helplessly for a turn.
        says: Go to the hermit <here.way> after a funeral. He only talks with you, and you come home light.
        fact: <hermit> takes the memory with the grief.
        outcomes:
          - {when: The mother gets her jar back, now: 'There is a gap on the shelf of <hermit>. In <t> a woman wept for a week, and now sings at her work. Others have begun to come and ask whether they have a jar.'}
          - {when: The jars are broken, now: 'The grotto is dark, and floored with glass. For miles around, people have remembered their dead. <hermit> has remembered a wife, and asks the party to help him find the grave.', news: 'Everyone woke weeping on the same night, and the old graves are covered in flowers.'}
      - tone: grim
        cast: {r: resident}
        truth: Mourners leave their sorrow here for <price 10>, and he feels it for them. Last week a stranger paid in advance for a death. The jar is labelled <r> of <r.home>, and from it the hermit feels a poisoner's guilt. The stranger will poison the victim at supper <due>. The hermit cannot leave his jars, and begs the party to stop it.
        deadline: {days: 4, now: '<hermit> lies on the grotto floor, sick with another''s guilt for the death of <r>. The poisoner feels nothing, and has paid for a second jar. Its label is still blank.', news: <r> of <r.home> has died after a supper with a friend., effects: {kill: <r>}}
        outcomes:
          - {when: The poisoning is prevented, now: 'One jar has dried to a crust, and <hermit> has slept. <r> of <r.home> eats nothing that another has cooked, unless it was one of the party.'}
          - {when: The jar is broken before the stranger, now: '<hermit> has a lodger, a would-be poisoner who felt all the guilt beforehand and could not go on, and now dusts the jars. <r> of <r.home> was never told why the guest left the table.'}
  - name: Walled anchoress
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {recluse: person she}
    seen: A stone cell has no door, only a slot. From inside, <recluse> calls out to ask who is passing.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: She spent twenty years robbing tombs before she had herself walled in, and answers one question about <d> truly for each piece of fresh fruit, up to three. She wants a stolen ring put back inside its threshold, and will know by the party's voices if they kept it.
        says: The holy woman in the wall, <here.way>, has visions of what's under the ground. Never been anywhere, either.
        fact: They are memories. <recluse> is a retired tomb robber.
        outcomes:
          - {when: The ring is put back, now: '<recluse> is sleeping better, and has remembered a few other things that ought to go back to <d>. She passes them through the slot one at a time, with advice on the traps.'}
          - {when: The party keep the ring, now: 'The slot is stuffed with a sock. <recluse> tells every pilgrim what the party are, and tells tomb robbers, from long experience, exactly how she would take it off them.'}
      - tone: grim
        cast: {g: group bandit}
        truth: Her brothers walled her in at seventeen and told everyone it was a calling. They have her land, and <g> to work it. Breaking the wall takes an hour's noise. She has been there twenty-six years, and is now terrified of the sky.
        secret: The mortar is scratched half through from inside. She stopped years ago, with one stone to go.
        outcomes:
          - {when: 'The wall is broken, and her land won back', now: 'The cell stands open. <recluse> runs her farm from a shuttered room, and goes out on moonless nights, a few steps further each time. The party have the brothers'' rooms.'}
          - {when: 'The wall is broken, and no more', now: '<recluse> has crept back into the cell and piled the stones up herself. Her brothers have stopped sending food, and she lives on what travellers leave.'}
      - truth: The woman who brought her food has stopped coming. <recluse.first> will not break her vow, and asks only that someone look in at the cottage. The woman lies there with a broken hip, and will be dead <due>. Both need feeding for a month, and have nothing but their prayers.
        deadline: {days: 3, now: 'No voice comes from the cell of <recluse>, and a wren is building in the slot. In a cottage near by, a woman lies on the floor with a basket packed.', news: 'The anchoress has starved in her wall, and nobody noticed.', effects: {kill: <recluse>}}
        outcomes:
          - {when: Both women are provided for, now: 'A woman on a stick brings bread to the slot each noon. <recluse> prays for the party by name, and passes on whatever travellers tell her.'}
          - {when: The recluse is talked out of her cell, now: 'The cell has a hole in it. <recluse> nurses her old helper at the cottage, and will nurse the party too. She grieves for her broken vow.'}
  - name: Kneeling pilgrims
    tone: plain
    never: [glacier, mountains, swamp, mangrove, islet]
    cast: {leader: person, g: group pilgrim}
    seen: A file of <g.many> is crossing the country on its knees, leaving two dark lines. <leader> goes ahead, clearing the sharper stones.
    twists:
      - tone: grim
        cast: {l: lair man-eater}
        truth: The vow binds <g> to a straight line, at a mile a day, and the line will pass the door of <l> <due>. They may not stand, turn or fight. They vowed it for the life of a child, who recovered, and who is crawling with them. <leader.first>, who took no vow, begs for guards.
        says: There's pilgrims <here.way>, going along on their knees. Nothing can harm them while they're under vow.
        fact: False. <leader> is leading them straight at a lair.
        deadline: {days: 6, now: 'Two dark lines run on to <l.place>, and stop. <leader> snatched up the one child among the pilgrims and ran, and sits here with her. The rest were eaten.', news: 'The pilgrims who went on their knees have all been eaten, and not one stood up.'}
        outcomes:
          - {when: The pilgrims are brought safely past, now: 'The two lines pass <l.place> and go on over the horizon. <leader> has sent back a worn knee pad, which gets the party fed at any shrine along them.'}
          - {when: The pilgrims are made to break their vow, now: 'The lines end in a muddle of footprints. The pilgrims camp there, watching the child for any cough, and <leader> has promised to find the party if she dies.'}
      - tone: wry
        cast: {m: landmark}
        truth: <leader.first> is paid by the day, and has led <g> round <m> in a wide circle for two years. One of them has begun to recognise things. She asks the party to walk ahead and tell her honestly whether she has been this way before.
        secret: The path is already swept, and worn into two grooves. <leader.first>'s broom handle holds <coins 140>.
        outcomes:
          - {when: The pilgrims are told the truth, now: 'The pilgrims have gone on, straight, with <leader> behind on <leader.his> knees. The circle round <m> has been taken up by other devotees, who say that it works.'}
          - {when: The party keep quiet, now: '<g> are on another lap of <m>, and feel that they must be close. <leader> stands the party a dinner each time round, and has moved some bushes.'}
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
        outcomes:
          - {when: The finger is got back and buried, now: '<carver> makes only buttons now. A beggar''s grave by the door is whole again, and has mended the gate, the cat and a passing bishop. <r> of <r.home> wants a refund.'}
          - {when: The finger is left to its work, now: 'There is a queue outside the house of <r> in <r.home>. <carver> has nine more fingers of the same beggar under the floor, and lies awake, hearing them drum.'}
      - cast: {g: group cultist}
        truth: A sect of <g.many> has bought enough parts to assemble the saint, and found that he has three left arms. <g> are coming for an explanation <due>. <carver.first> will give a whole saint for a convincing piece of theology.
        secret: One small bone is kept apart in a clean cloth. It is real, and any temple would give <coins 300>.
        deadline: {days: 2, now: 'The pot is overturned. The sect has gone off satisfied, with a right arm. <carver> is labelling left-handed, and finds it galling that this one has started to work miracles.'}
        outcomes:
          - {when: The sect is convinced, now: 'The Three-Armed Martyr is doctrine, and <g> have ordered a fourth. <carver> has taken on staff, and will run the party up any relic overnight.', news: It has been revealed that the blessed martyr had three left arms.}
          - {when: The fraud is admitted, now: 'The workshop is a soup stall. <carver> is poorer and calmer. Across the way <g> venerate the sheep, which after all gave everything.'}
  - name: Sin eater
    tone: grim
    never: [glacier, islet]
    cast: {eater: person}
    seen: <eater> lives in a hut with no path to it, swollen and grey. A stack of funeral plates stands by the door.
    twists:
      - cast: {r: resident}
        truth: <eater.first> eats bread off the dead to take on their sins, and is dying with nine hundred people's worth. Nobody will do the same for <eater.him>. Whoever does inherits <coins 180>, is shunned as a sin eater, and dreams the sins. One dream shows that a priest, now dead, burned the barn for which <r> of <r.home> was flogged.
        says: The sin eater's dead, <here.way>, and all our sins have gone into the ground.
        fact: Not yet. <eater> is dying, and nobody will take them on.
        outcomes:
          - {when: Someone eats the bread, now: '<eater> lies in a decent grave, thin as a child. Mourners leave plates at the empty hut for the one who ate, and will follow that person a long way, without ever touching.', effects: {kill: <eater>}}
      - cast: {m: landmark}
        truth: <eater.first> eats bread off the dead to take on their sins, and sees each sin. The last, a well-loved grandmother, had murdered three pedlars. They are buried six paces north of <m>, with <coins 90>. Her sons helped, and still keep a lodging house.
        secret: One plate holds a poisoned pie, a gift from the sons. The flies on it are dead.
        outcomes:
          - {when: The sons are brought to justice, now: 'Three pedlars have been moved from <m> to a burial ground, and the lodging house is shut. Nobody sends <eater> a plate now, for fear of being tasted. <eater.he> is starving.'}
          - {when: The sons are left alone, now: '<eater> was poisoned by a murderess''s sons, and the hut has been burned. Their lodging house is still open, and lone travellers still vanish from it.', effects: {kill: <eater>}}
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
        outcomes:
          - {when: The impostor is picked out, now: 'Seven people hoe the terrace, radiantly. <prior> has a shelf of cheeses for the party, and acts out the arrest for every visitor, with improvements.'}
          - {when: The wrong brother is seized, now: 'Seven people hoe the terrace, one of them <c>. The accused is in gaol, declining to say a word. <prior> has a new sign, which means the party, and is not kind.'}
      - tone: wry
        cast: {r: resident}
        truth: They vowed silence until their founder came back from a short errand, thirty-one years ago. They would like someone to ask after him of <r> in <r.home>, who knows that he married and keeps ducks. One word from him frees them. They have a great deal to tell whoever brings it, including everything that has passed this way.
        says: The order <here.way> hasn't spoken in thirty years. They look as if they've a lot saved up.
        fact: True. <prior> needs their founder found.
        outcomes:
          - {when: The founder's word is brought, now: 'The terrace is all weeds, and the noise carries half a mile. <prior> will tell the party of anyone who has passed in thirty-one years, if they can get a question in.'}
          - {when: The order is told about the ducks, now: 'The eight are still silent, but it is a different silence. <prior> has led them to <r.home>, where they stand each day along one old man''s fence.'}
      - tone: grim
        truth: Something lies in their well that learns any voice it hears, and uses it to call the speaker's friends down after dark. The signs are a warning. Whoever is called must <save int> or climb in, for <damage 2d6>. It forgets a voice after one whole night in which nobody speaks. Silent guests are fed and nursed for nothing.
        outcomes:
          - {when: The thing in the well is killed or sealed in, now: 'The well is capped. The eight have begun to speak, hoarsely, a few words a day, and <prior> nurses the party for nothing. None of them will answer to a call after dark.'}
          - {when: 'The party speak, and go on their way', now: 'The well has the party''s voices, and uses them all night. <prior> has lost two of the eight, who thought that guests had fallen in, and bars the gate to everyone.'}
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
        outcomes:
          - {when: The goods are got back, now: 'The knoll is bare, and the faithful are at home, avoiding the subject. <prophet> has found the slip, and offers the party first word of the new date. <r> of <r.home> kept the curtains.'}
          - {when: They are persuaded that the world did end, now: '<g> have built huts on the knoll, and are making the best of paradise. <prophet> receives the party as angels. They had expected it to rain less.'}
      - tone: grim
        truth: They expect the world to end <due>, and <prophet.first> has stopped believing. The others have prepared a cauldron of hemlock so as not to be left behind, and there are children. <prophet.he> begs the party to fake a sign from heaven that puts off the day. If <prophet.he> recants, they will drink at once.
        secret: Their deacon wears travelling boots under his shift. He holds the deeds to all their farms, and does not mean to drink.
        deadline: {days: 3, now: 'White shapes lie in rows on the knoll, with <prophet> at the end of one. A line of boot prints leads away. Their farms are all for sale, through one man.', news: The people who were waiting for the end of the world have poisoned themselves., effects: {kill: <prophet>}}
        outcomes:
          - {when: A sign postpones the end, now: 'The cauldron is used for washing. The faithful have gone back to sow, and <prophet> has put the date sixty years off. They obey the party as messengers of heaven.'}
          - {when: The deacon is unmasked, now: 'The deacon was made to drink first, and nobody followed. The faithful have their deeds back. <prophet> lives alone on the knoll, and the children bring food.'}
  - name: Healing spring
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {keeper: person}
    seen: Discarded crutches hang in hundreds over a small brown pool. <keeper> sits at the head of the steps.
    twists:
      - tone: grim
        cast: {g: group pilgrim}
        truth: The water does nothing. <keeper.first> buys the crutches by the cartload, and charges <price 10> a dip. Camped nearby are <g> who have spent everything carrying a sick girl here. She will die <due> without a real healer, and <keeper.he> keeps advising one more dip.
        secret: All the crutches are the same length, and none is worn at the tip.
        deadline: {days: 7, now: 'A very small crutch hangs with the others, for show. <keeper> says that the family lacked faith. They believe it, and are working off the last dips by sweeping the steps.'}
        outcomes:
          - {when: The girl is got to a healer, now: 'The girl is well, and <keeper> tells everyone that the water did it. Trade has doubled. Her family know better, and would carry the party as far as they carried her.'}
          - {when: The fraud is exposed, now: 'The crutches have been burned, and cattle drink at the pool. <keeper> begs beside it, lamed by the pilgrims. The sick still arrive from far off, with nothing left for the way home.'}
      - tone: wondrous
        cast: {d: dungeon}
        truth: The pool is the one tear of a god who passed this way, and a bath in it restored 1d6 <term hp>, once a month for each bather, until a pilgrim stole the bronze cup in which the tear fell. He was found dead outside <d>, and buried in his coat, twenty paces before the entrance. Brought back, the cup overflows, the water clears to the bottom of the world, and every crutch puts out leaves.
        says: The spring <here.way> will mend anything. It mended my father's back.
        fact: Out of date. It has failed since its cup was stolen.
        promises: {d.door: "Twenty paces before the entrance is a pilgrim's grave. A bronze cup is buttoned inside his coat."}
        outcomes:
          - {when: The cup is brought back, now: 'The pool is clear to the bottom of the world, under a grove of crutches in leaf. A bath restores 1d6 <term hp>, once a month for each bather, and <keeper> lets the party in first.'}
          - {when: The party keep the cup, now: 'The pool has dried to a ring of salt, and <keeper> has gone looking. The sick now follow rumours of a bronze cup that is always wet, and of who carries it.'}
      - tone: wry
        truth: The pool moves an ailment from each bather to the next. <keeper.first> sends a goat in between customers, at <price 25>, but has run out of goats. A rich man with the stone is waiting, and offers <coins 100> to whoever goes in after him.
        secret: Behind the hut is a pen of goats with gout, palsy and squints. One has only a broken heart.
        outcomes:
          - {when: Someone goes in after the rich man, now: 'The rich man has gone home dancing. <keeper> has spent the tip on geese, which take less room. The pool holds whatever was last left in it, and <keeper.he> has lost track.'}
          - {when: Goats are supplied, now: 'The pool is open daily, and <keeper> lets the party bathe free, after a goat. One animal with the stone is kept in luxury by a grateful patron.'}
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
        outcomes:
          - {when: The scapegoat is escorted back, now: '<outcast> has the best house in <t>, and wears the coat to market. Nobody there has ever been so well behaved. The party may still come and read a rag.', news: 'The scapegoat has come back to <t>, and has been reading.'}
          - {when: 'The coat is burned, or sold back', now: 'A scorched loaf marks the spot. <t> is very much obliged to the party. <outcast> has an excellent memory, and has begun setting it all to a tune.'}
      - tone: grim
        cast: {l: lair man-eater}
        truth: <outcast.first> drew the black bean in the village lottery, and must walk to <l> and be eaten, so that the harvest will be good. <outcast.he> is sixteen and means to go through with it, since otherwise a sister is sent. The custom would end if the eaters did.
        secret: <outcast.first> kept the bean, and its black is paint. The headman rigged the draw to spare his own children.
        outcomes:
          - {when: The eaters are destroyed, now: 'The rag coat is on a scarecrow. <outcast> is home, where people cannot meet <outcast.his> eye, and would sooner carry a torch for the party. The harvest is the same as ever.', effects: {clear: <l>}}
          - {when: The false draw is exposed, now: '<outcast> is home. The village put the coat on its headman, and saw him to the door of <l.place>. They mean to draw again next year, fairly.'}
  - name: Rival hermits
    tone: plain
    where: [high]
    never: [tropical]
    cast: {one: person he, other: person he}
    seen: Two caves face each other across a gully. <one> and <other> sit in their mouths, thin as sticks, neither moving.
    twists:
      - tone: wry
        truth: They have been outdoing each other in austerity for twenty years, and are now down to one bean a day. Both will be dead <due>. Each would eat if the other did first. Their disciples, who must keep up, are desperate.
        says: The two holiest men alive live <here.way>, and fast for the sins of the world.
        fact: <one> and his neighbour are fasting to death out of spite.
        deadline: {days: 14, now: '<one> is dead, with a bean before him, and so has won. <other> was fed by force while he was sulking, and will never forgive his disciples, who are eating heartily.', news: 'One of the fasting hermits has died, and the other is furious.', effects: {kill: <one>}}
        outcomes:
          - {when: Both are got to eat, now: '<one> and <other> are now outdoing each other in hospitality. A traveller must dine in both caves, and say which was better. Their disciples would die for the party.'}
          - {when: One is tricked into eating first, now: '<other> has won, and has no idea what to do all day. <one> has grown stout, and shouts descriptions of meals across the gully.'}
      - tone: grim
        cast: {d: dungeon}
        truth: They are the last of a band that went into <d>, and each believes that the other murdered the rest. Each stays to keep the other from leaving. Either tells what he recalls of the first four rooms, to anyone who will hear his case.
        secret: Their stories match except for who had the lamp. Nobody was murdered; one of the two let it go out, and the rest walked into a pit.
        outcomes:
          - {when: They are shown that nobody was murdered, now: 'One cave is empty. <one> and <other> share the second, and want to bring their friends'' bones out of <d>. They will guide the party, carrying two lamps each.'}
          - {when: The party take one man's side, now: '<one> has the gully to himself, and <other> lies at the bottom of it. The survivor has begun to remember that he himself let the lamp go out, and asks travellers to tell him again that he was right.', effects: {kill: <other>}}
      - tone: wry
        cast: {v: valuable}
        truth: <other.first> died in the winter and has dried where he sat. <one.first> thinks he is being ignored with unusual skill, and is close to despair. He gives his last possession, <v>, to anyone who will go across and ask how it is done.
        outcomes:
          - {when: The hermit is told that his rival is dead, now: '<one> has buried <other>, had a meal, and is lost without him. He has tried competing with a rock. He would come along with the party, to see who can carry more.', effects: {kill: <other>}}
          - {when: An answer is invented, now: '<one> is following the advice to the letter, and feels that he is gaining. Pilgrims come to see the pair, and agree that <other> has the edge.', effects: {kill: <other>}}
  - name: Flagellants
    tone: plain
    never: [glacier, islet]
    cast: {master: person, g: group cultist}
    seen: In a trampled ring, <g> take turns with a knotted rope. <master> keeps the count on a slate, and has an unmarked back.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: They do penance for hire, at <price 1> a stroke, and <master.first> keeps nine tenths. A masked customer has ordered two thousand strokes in advance, for a fire to be set <due> at the home of <r> of <r.home>. The penitents are uneasy, and for a hot meal will say that he is a corn chandler with a burnt thumb.
        says: If you've something on your conscience, there's folk <here.way> who'll be sorry for you at very fair rates.
        fact: True. <master> sells penance, even in advance.
        deadline: {days: 8, now: 'The two thousand strokes have been delivered, and <master> has a new coat. <r> of <r.home> is living under a tarpaulin, and has been told that it is all paid for.', news: 'The home of <r> in <r.home> has been burned, by someone with a clear conscience.'}
        outcomes:
          - {when: The fire is prevented, now: 'The corn chandler is in gaol, and suing <master> for his strokes back. <r> of <r.home> is the party''s friend. The penitents have two thousand in hand, and offer the party a sin.'}
          - {when: The penitents are set up on their own, now: '<g> keep the whole fee now, and use a softer rope. They tell the party who has been ordering what. <master> is their best customer.'}
      - tone: grim
        truth: They believe that a plague will return if the rope is ever still, and have kept it going for three years. Too few are left to bear it. They ask each traveller for ten strokes, which do <damage 1>, and come by night to seize any who refuse.
        secret: <master.first> let the whipping stop for a whole night last year, when all had fainted, and no plague came. The slate shows the gap.
        outcomes:
          - {when: They are shown that the rope can rest, now: 'The rope hangs on a tree, and grass is coming in the ring. The flagellants lie about, healing, and cannot think what it was for. They have not decided what to do with <master>.'}
          - {when: The rope is stopped by force, now: 'The ring is empty. <master> and <g> go from village to village, counting the sick, and at each bedside they give the names of the party.'}
  - name: Child oracle
    tone: grim
    never: [glacier, mountains, salt-flat, islet]
    cast: {child: person she, uncle: person he}
    seen: <child>, aged eight, sits on a gilded stool with her feet off the ground. <uncle> takes <price 10> a question.
    twists:
      - cast: {c: creature bandit}
        truth: She repeats what <uncle.first>, her uncle, signals, and is kept awake to look otherworldly. He is <c>, and has put by <coins 240>. Every prophecy she gives the party contains the words "take", "me" and "away", a little louder than the rest.
        secret: Her eyes go to his hands before each answer. The stool's seat lifts, and the money is inside.
        outcomes:
          - {when: The girl is taken away, now: 'The gilded stool lies in the nettles. <child> slept for three days, and boards with a family near by. She can read any stranger''s hands and face, and does it for the party.'}
          - {when: 'The uncle is exposed, and keeps her', now: 'The booth has moved on by night. <uncle> is showing <child> at fairs under another name, as a mute. She left TAKE ME AWAY scratched under the stool.'}
      - cast: {d: dungeon}
        truth: She is right, once a day, about anything that lies underground, such as one question on <d>. Each answer costs her a memory. She has lost her mother's face, and how to fasten her shoes. <uncle.first> has not connected the two, and would stop if shown.
        says: There's a little girl <here.way> who told me just where to dig my well. It costs her nothing, it just comes.
        fact: Half true. She is right, but each answer costs <child> a memory.
        outcomes:
          - {when: The uncle is shown the cost, now: 'The stool is firewood. <uncle> digs ditches, and each evening tells <child> about her mother. He will set the dog on anyone who asks her a question.'}
          - {when: The party ask their questions and go, now: '<child> sits on the stool all day, and no longer turns at her name. Her answers about <d> are still true. <uncle> has understood that each costs her a memory, and cannot afford to stop.'}
  - name: Travelling god
    tone: plain
    never: [glacier, desert, salt-flat, badlands, tundra, mountains, swamp, mangrove, islet]
    cast: {priest: person, g: group pilgrim}
    seen: A wooden god twelve feet tall lies on its back beside a broken litter. Its bearers, <g>, lie spent around it.
    twists:
      - tone: wondrous
        cast: {m: landmark}
        truth: The god must be carried to his wife, a spirit who lives at <m>, every year, or nothing will ripen, and she expects him <due>. Two bearers have fallen, and blossom is already dropping unset for miles around. <priest> begs the party to take their places. The god grows lighter as he nears her, until the bearers are running with their feet off the ground. Their footprints come up green for a year.
        says: The god's lain down <here.way>, and won't go to his wife. He's angry with us.
        fact: His litter broke. <priest> needs more bearers.
        deadline: {days: 2, now: 'The god lies where he fell, and ivy will not climb him. The boughs are bare of fruit for miles. <priest> has stayed by him, and at night something heavy walks about at <m>, waiting.', news: 'The god never reached his wife this year, and nothing has set.'}
        outcomes:
          - {when: The god is carried to his wife, now: 'A line of green footprints runs from here to <m>, further and further apart. Every bough for miles is bent with fruit. <priest> keeps the party''s places at the poles for next year.'}
      - tone: wry
        cast: {foes: group soldier}
        truth: They stole him from their neighbours, whose crops are better. The owners, <foes>, are three hours behind. <priest> begs for a false trail, and the pursuers for a true one. Both say that he told them he preferred it with them.
        secret: He is far too heavy for wood. A plug in his heel lets out four centuries of offerings, <coins 330>.
        outcomes:
          - {when: The thieves get him home, now: 'Splinters of the litter mark the spot. The god''s new village has had hail, and his old one a record crop. <priest> would like the party''s help in putting him back unnoticed.'}
          - {when: The owners get him back, now: 'The god is home and chained to his plinth, and his owners feast the party yearly. <priest> has been seen measuring the doorway, and buying wheels.'}
      - tone: wry
        truth: Wherever the god touches the ground, a temple must be built and the land is his. He has been dropped in a poor woman's only field. <priest> is willing not to have noticed, if he is up again before the archdeacon passes, <due>. Lifting him takes <check str> from three people at once.
        deadline: {days: 2, now: 'Masons are pegging out a temple round the god, in the beans. Their owner has stayed on as its only beggar. <priest> feels terrible, and wonders whether he could be dropped somewhere else as well.'}
        outcomes:
          - {when: The god is lifted in time, now: 'There is a god-shaped dent in a bean field, which <priest> has certified as moles. The beans in it are a foot long, and their owner keeps a sack for the party.'}
          - {when: The god is dropped on richer land, now: 'A temple is going up in the middle of a squire''s lawn. The poor woman sells the masons their dinners, and <priest> lets it be known that the party have steady hands.'}
  - name: Lepers' garden
    tone: grim
    never: [glacier, desert, salt-flat, tundra, mountains, swamp, mangrove, badlands, islet]
    cast: {elder: person}
    seen: A dozen veiled people tend the best orchard for miles. Coins are to be left in a bowl of vinegar, and <elder> rattles a clapper.
    twists:
      - cast: {l: lair}
        truth: They are lepers, and no creature will touch what smells of them, not even <l>, whose ground they cross to sell fruit. <elder.first> lends veils and clappers at <price 15> a set, and these work for as long as nobody runs. Wearers must <save con> or show the first numb patch of leprosy a month later. <elder.he> says so plainly.
        says: The lepers <here.way> walk where armed men daren't. They've made a pact with the beasts.
        fact: It is only their smell. <elder> will lend their clothes.
      - cast: {r: resident}
        truth: Only two have leprosy. The rest were declared lepers by heirs and spouses, with a bribed physician, and are legally dead. <elder.first> owned a mill, and after six years here has caught it in earnest. The rest could still go home, if <r> came from <r.home> to look under the veils and swear that they are clean.
        secret: The hands on the pruning knives have all their fingers, and one wears a magistrate's ring.
        outcomes:
          - {when: The healthy are sworn clean, now: 'Ten supposed lepers have gone home, and their heirs are in court or in flight. One is a magistrate. <elder> and one other tend what they can of the orchard.', news: 'Ten lepers have been found to have nothing wrong with them, and are claiming their property.'}
          - {when: The heirs learn of the plan, now: 'The orchard has a wall now, and a guard paid by several good families. <r> of <r.home> has been warned off. <elder> throws apples over, with messages cut in them.'}
  - name: Carried father
    tone: grim
    never: [glacier, islet]
    cast: {walker: person}
    seen: <walker> rests under a hat heavy with pilgrim badges. Beside <walker.him>, strapped into a wicker chair with shoulder ropes, sits a very old man.
    twists:
      - cast: {m: landmark}
        truth: The old man cannot die until he sees again the place where he left his brother to the wolves, and he has forgotten where it was. <walker.first>, his great-grandchild, is the third to carry him <term heavy>. What he mutters in his sleep describes <m>. Set down there, he is dust by sunset, and <walker.first> stands up straight for the first time in twenty years.
        secret: He shuts his eyes whenever they come near the place. He remembers perfectly, and is afraid to meet his brother's ghost.
        outcomes:
          - {when: The old man is set down at the place, now: 'A wicker chair stands at <m>, with dust in it and the footprints of two boys leading away. <walker> stands straight, has no trade but carrying, and offers it to the party.'}
          - {when: The bearer is persuaded to leave him, now: 'The old man sits alone in his chair, in all weathers, and cannot die. He begs each traveller to carry him on, anywhere but to <m>. <walker> has not been seen.'}
      - cast: {r: resident}
        truth: He has been carried to seven shrines for his palsy, and is worse after each. The drops that <walker.first> gives him so faithfully are wolfsbane, sent as medicine by a nephew, his heir. <r> of <r.home> would know the smell. Without the drops the old man would soon walk. The nephew has promised a stronger bottle.
        says: There's one <here.way> who's carried a sick father to seven shrines, and never once missed his medicine.
        fact: True. <walker> does not know that it is poison.
        outcomes:
          - {when: The drops are stopped, now: 'The chair hangs in a shrine. The old man has walked home and changed his will, and there is a line in it for the party. <walker> is looking for the nephew.'}
  - name: Heretics' barn
    tone: grim
    where: [open, wooded]
    never: [tundra, scrub, jungle, islet]
    cast: {farmer: person, g: group soldier}
    seen: A barn has thirty pairs of clogs outside it and no sound within. <farmer> stands before the door, and says that it is empty.
    twists:
      - truth: Inside are people who hold that the gods can make mistakes. Their preacher is eighty and cannot run. A witchfinder with <g> will be here <due>, and burned the last such barn with the door barred. He could be led elsewhere, but he will burn somebody before he goes home.
        secret: One pair of clogs is new and has never seen mud. They belong to the witchfinder's informer, who has begun to believe, and could be turned.
        says: They kill babies in that barn <here.way>. Somebody ought to be told.
        fact: False. <farmer> hosts a harmless, forbidden sect.
        deadline: {days: 2, now: Thirty pairs of clogs stand in a row before a black square of ground. <farmer> was put in with the rest. The witchfinder has a list of their cousins., news: A barn full of heretics has been burned., effects: {kill: <farmer>}}
        outcomes:
          - {when: The witchfinder is led elsewhere, now: 'The barn still meets, and <farmer> will hide the party in it. The witchfinder arrested a goose girl instead. The preacher asks the party to help get her back.'}
          - {when: The congregation is got away, now: 'The barn was burned empty. <farmer> and thirty others live in the woods, passing the preacher from back to back, and have friends in every village who will shelter the party.'}
      - cast: {d: dungeon}
        truth: They worship <d.who> of <d>, whom none of them has seen, and mean to go and be welcomed <due>, with the children. They will be killed or enslaved. <farmer.first> has doubts, and four children. They would believe only someone who has been inside and brought back proof.
        deadline: {days: 7, now: 'The barn stands open. Thirty pairs of clogs are set neatly outside <d>. <farmer> turned back at the threshold with one of the four children, and begs anyone armed to go in.', news: 'A whole congregation has walked off singing, and not come back.'}
        outcomes:
          - {when: They are shown what they worship, now: 'The barn holds hay. The congregation do not greet each other in the lane. <farmer>, who still has four children, gives the party food and a cart whenever they go to <d>.'}
  - name: Stilt hermit
    tone: plain
    where: [wet]
    never: [islet]
    cast: {hermit: person}
    seen: <hermit> stalks through the shallows on ten-foot stilts, very slowly, with a bedroll on <hermit.his> back.
    twists:
      - tone: wry
        cast: {l: lair}
        truth: <hermit.first> has vowed never to touch the earth, and knows every firm path here, including one to the back of <l.place>, where <l.who> never look. The fee is two sound ash poles. The present pair are rotten, and will snap <due>.
        says: There's a thing like a heron with a hat <here.way>. It wished my wife good evening.
        fact: Half true. It is <hermit>, a guide, on stilts.
        deadline: {days: 7, now: 'Two snapped poles stick out of the mud. <hermit> is up a small alder, vow intact, and will trade any path in these wetlands for lunch.'}
        outcomes:
          - {when: New poles are brought, now: '<hermit> is two feet taller, and guides the party anywhere in these wetlands, even to the back of <l.place>. <hermit.he> has kindly stopped mentioning that the water is only waist deep.'}
      - tone: wry
        cast: {g: group wild dog}
        truth: <hermit.first> is no hermit, but a shepherd who has been followed for four days by <g> and dares not come down. They are lying in the sedge now. <hermit.he> is falling asleep, and offers a lesson in stilts.
        secret: The bedroll wriggles. <hermit.first> took one of their pups, and they would leave if it were put down.
        outcomes:
          - {when: The pup is put down, now: 'The dogs have gone. <hermit> slept for two days, and is back with the sheep. The pup keeps turning up, with its family, and <hermit.he> would like the party to have it.'}
          - {when: The dogs are fought off, now: '<hermit> has come down, and cannot get used to it. <hermit.he> teaches the party stilts for nothing, and keeps a half-grown wild dog that the sheep dislike.'}
      - tone: grim
        cast: {v: valuable}
        truth: <hermit.first> is feeling the bottom for the body of a daughter, who sank with a cart nineteen years ago. Everything else found is piled on an islet, and includes <v>. It all goes to anyone who will dive at one soft spot. The diver must <save con> or take <damage 1d6>. Her bones are there.
        outcomes:
          - {when: The daughter is brought up, now: 'There is a grave on the islet, with a pair of stilts planted at its head. <hermit> sits by it, and can tell the party what lies under any yard of this water.'}
          - {when: The party say that there is nothing there, now: '<hermit> has struck the soft spot off, and begun again from the far shore. It will take another nineteen years. <hermit.he> thanks the party whenever they pass.'}
  - name: Tree dweller
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {hermit: person, g: group poacher}
    seen: A ring of fresh stumps surrounds one huge tree. <hermit> lives sixty feet up it, on a platform of boughs.
    twists:
      - tone: wondrous
        truth: 'The fellers, <g>, cannot be paid until the tree is down, and will not fell it with someone in it. Their families are hungry. <hermit.first> knows that it is holding up this part of the sky, and from the top one can touch it: cold, smooth and slightly cracked. Felled, it lets in hail and strange stars over <region> for a year. The hermit blesses whoever finds the gang other work.'
        secret: The leaves move with no wind. The blessing is real, and the next fall its bearer takes does no harm.
        says: There's one tree left standing <here.way>, with a lunatic in it, and my husband's wages under it.
        fact: <hermit> is sane, and has good reason to keep it standing.
        outcomes:
          - {when: The fellers are found other work, now: 'The great tree stands, and saplings are rising from the stumps. <hermit> lets the party climb up and lay a hand on the sky, and from there all <region> can be seen.'}
          - {when: The tree is felled, now: 'The trunk lies across its ring of stumps, under a ragged hole in the sky. Hail falls through it, and stars show at noon. <hermit> has planted a seed, and guards it.', news: 'A piece of the sky has come down over <region>, and the stars behind it are not ours.'}
      - tone: wry
        cast: {b: great-lair}
        truth: <hermit.first> is a scholar, who hired woodcutters to clear the view towards <b.place>, and has watched it through a spyglass for three years. The notes tell when <b.who> sleeps and what it avoids. They cost <price 100>, which is what the woodcutters are owed. They wait below with axes, and fight as <g>.
        outcomes:
          - {when: The woodcutters are paid, now: '<hermit> has come down for a bath and gone up again. The party get every new page on <b.who>, and a flag is run up the tree whenever it leaves <b.place>.'}
          - {when: The woodcutters are left to collect, now: 'The tree is down, and <hermit> is stacking it, to work off the debt. The notes on <b.who> blew all over the wood, and may be found a page at a time.'}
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
        outcomes:
          - {when: The listener is exposed, now: 'The rock has been dug out from behind, with a spade. <listener> left in a hurry, and <r> of <r.home> stands the party drinks. People still confess here, but to very small things.'}
          - {when: The party take the notebooks, now: '<listener> has bought a new notebook, and is starting again from nothing. Sixty people have had a letter to say who now holds their accounts, <r> of <r.home> among them.'}
      - tone: grim
        cast: {g: group bandit, m: landmark}
        truth: <listener>, a true hermit, hears confessions from behind the rock, and has never repeated one. Last week a robber confessed that <g> will ambush a wedding party at <m>, <due>. <listener.first> is sworn not to tell, has not eaten since, and can only urge armed travellers to be there on that day.
        deadline: {days: 3, now: 'Ribbons are trodden into the mud at <m>. <listener> has walled up the hole from inside. The robber has been back twice, and knelt at the stones, wanting to be forgiven.', news: A wedding party has been robbed and murdered at <m>.}
        outcomes:
          - {when: The wedding party is saved, now: '<listener> is eating again, and has never said why. Now and then <listener.he> urges the party to be at some place on some day, where a crime is planned. The bride''s family keep open house for them.'}
  - name: Stair builder
    tone: plain
    where: [high, open]
    cast: {builder: person}
    seen: A stone stair climbs ninety steps into the air and stops, with nothing holding it up. <builder> is dressing the next block.
    twists:
      - tone: wondrous
        cast: {l: lair beast}
        truth: Each step stays where it is set, so long as <builder.first> has fasted that day. <builder.he> is going up to fetch back a dead daughter, and will starve at the hundredth, <due>. From the top her voice can be heard, asking <builder.him> to stop, but <builder.he> is deaf. Making <builder.him> believe her message takes <check cha>. The top also shows every path to <l>.
        secret: One spoiled block hangs knee-high in the weeds. It can be pushed along, and bears any load without sinking, for a month.
        says: Someone's building stairs to heaven <here.way>. We laughed, until we saw there was nothing under them.
        fact: True. <builder> is starving to do it.
        deadline: {days: 10, now: 'A hundred steps stand in the air, with a chisel on the topmost. No body was found. Two voices can be heard from up there, far off, and the whole country seen.', news: 'The mason has finished the stair to heaven, and has not come down.', effects: {kill: <builder>}}
        outcomes:
          - {when: The daughter's message is believed, now: 'The stair stands unfinished in the air. <builder> eats, and climbs it each evening to sit. <builder.he> will fast a day to set one stone on nothing, wherever the party need it.'}
      - tone: grim
        cast: {g: group smuggler}
        truth: Whoever steps off the top at sunrise is carried a mile and set down gently, if they own nothing. Pilgrims therefore leave their goods with <g> at the foot, who hold them until called for. The gang slip a coin into the hems of the richest, so that they fall, and six have died. <builder.first> blames the masonry, and means to test it by stepping off, and the gang will plant a coin then too. The gang have <coins 280>.
        secret: Each of the six graves has a coin on it, found in the dead one's clothes. All six are clipped like the coins in the gang's purse.
        outcomes:
          - {when: The gang are exposed, now: 'Pilgrims search each other''s hems, step off at sunrise and are carried like thistledown. <builder> keeps their goods in a locked store, and the party''s too.'}
          - {when: The builder is talked out of the step, now: '<builder> has walled off the stair, and is checking it block by block. After dark <g> let rich pilgrims over the wall to fall and be robbed. There are eight graves now.'}
  - name: Homeless sisters
    tone: wondrous
    never: [glacier, islet]
    cast: {abbess: person she, g: group pilgrim}
    seen: A scorched chapel door stands upright in the open, propped on poles. <abbess> locks it each night, with <g> lying down behind it.
    twists:
      - cast: {t: settlement}
        truth: The door is all that these nuns saved of their convent, and still gives sanctuary. No weapon can be drawn within ten feet behind it while it is locked, and no rain falls there, and at dawn the light comes through windows that are gone. They are too worn to carry it <term heavy> on to <t>. Whoever carries it may, once, knock on any door and step through to this sanctuary. A mercenary has offered to buy it, and two of the nuns are starving.
        says: There's some mad nuns <here.way> who think a door is a house. Easy pickings.
        fact: False. <abbess>'s door still gives sanctuary.
        outcomes:
          - {when: The door is carried to the town, now: 'Four post holes are left here. The door stands in a field at <t>, with walls rising behind it to fit the light. <abbess> listens every night for the party''s knock.'}
          - {when: The door is sold, now: '<abbess> and her sisters have bread, and sleep in the rain. A mercenary has the door carried before him into battle, and nobody behind it can be touched. She still has the key.'}
      - cast: {foes: group bandit}
        truth: Opened with her key, the door still leads into their chapel, far away, which <foes> have seized along with six novices. It will work once more, for a turn, and then fall to ash. She asks for someone to go through at night and bring the girls back in time. There is time to free the girls or to gather the candlesticks, worth <coins 160>, but not for both.
        secret: Voices come through the keyhole. An hour's listening gives the robbers' watches, and the moment when all are drunk.
        outcomes:
          - {when: The novices are brought through, now: 'A doorway''s worth of ash lies in the grass, and nothing that sleeps on it is rained on. <abbess> and six girls are cutting turf for a new house, where the party will never be refused.'}
          - {when: 'The door is spent, and the girls left', now: '<abbess> turns her key each night in the empty air. She has drawn the long road to the chapel for anyone who will go, and <foes> now sleep with the girls chained.'}
  - name: Foundling wheel
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {sister: person she}
    seen: A barrel turns in the wall of a lonely hospice, with a blanket in it. <sister> answers the door with a baby on each arm.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: Each foundling comes with half a token, and its parent keeps the other half. The eldest, at twelve, is to be sold to a mine <due> to feed the rest. <sister.first> once saw the match of his token worn by <r> of <r.home>, but cannot leave the babies to ask. The boy's dying father left it there, with <coins 150> for the child who has the other half.
        deadline: {days: 7, now: 'The children have bread until spring, and there is a spare bed. <sister> keeps the boy''s half token on a nail. The mine would sell him back for <price 60>, while he lasts.'}
        outcomes:
          - {when: 'The token is matched, and the money paid', now: 'The hospice has a cow and a sound roof. The boy is apprenticed in <r.home>, under the eye of <r>. <sister> has a drawer of other half tokens, and shows the party every one.'}
          - {when: The party buy the boy themselves, now: 'The children are fed for a season, and <sister> prays for the party. The boy counts himself theirs. The next eldest is ten, and eats as little as she can, for fear of being sold.'}
      - cast: {l: lair talks}
        truth: The newest baby was left by <l>, whose tracks led away. It is human, well fed and wrapped in half a banner. <sister.first> needs someone to go and ask where they got it. They found it in a wrecked wagon, and kept the other half of the banner, which shows the arms of a rich family.
        says: Something left a baby at the hospice <here.way>, and it wasn't anything that wears shoes.
        fact: Half true. <sister> has the baby, but did not see who brought it.
        outcomes:
          - {when: The baby's family is traced, now: 'A carriage came for the baby, and its grandmother is in the party''s debt. <sister> has new blankets. Some mornings there is a toy in the barrel, made by <l.who>.'}
          - {when: The baby is left at the hospice, now: 'The child thrives with <sister>, under half a banner. Its uncle, who wrecked its parents'' wagon to inherit, is asking for it at every hospice.'}
      - tone: wry
        truth: The goat has died, and the milk for nine infants will run out <due>. The nearest farmer has six goats and a grudge, and asks <price 200>. <sister.first> has <coins 12>, and says that she will be looking the other way, praying, from dusk until about two.
        secret: The farmer walks past every evening and never looks in. The red-haired baby is his.
        deadline: {days: 2, now: '<sister> has stolen a goat herself, badly, and is to be tried for it. The infants are thriving. She needs someone to mind all nine on the day, or to lose the evidence.'}
        outcomes:
          - {when: A goat is come by, now: 'A goat with a freshly dyed coat lives in the chapel, and <sister> calls it a miracle. She will patch up the party at any hour, and swear that they were here all night.'}
          - {when: The farmer is brought to own the baby, now: 'The farmer brings milk twice a day, scowling, and stays rather long. <sister> has eight infants and an option on his barn, which the party may use.'}
  - name: Rain maker
    tone: plain
    where: [open, dry]
    never: [cold, salt-flat, desert, badlands, islet]
    cast: {maker: person, g: group bandit}
    seen: <maker> is tied to a stake in a withered field, beside a drum. Some farmers sit round, watching the sky.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: <maker.first> took <price 90> to bring rain, and will be burned <due> if none has fallen. The farmers fight as <g>. The money has gone on a debt to <r> in <r.home>. They will free <maker.him> if they are repaid, or if water falls on the field from above by any means.
        says: The rain maker <here.way> is holding the rain back, to get more money out of us.
        fact: <maker> cannot make rain, and will be burned if it stays dry.
        deadline: {days: 3, now: 'A charred stake stands in a field of mud. It rained the day after <maker> was burned. The farmers believe that the burning brought it, and mean to burn a traveller in the next drought.', news: 'Some farmers have burned their rain maker, and rain has followed.', effects: {kill: <maker>}}
        outcomes:
          - {when: The money is repaid, now: 'The stake is bare and the field still withered. <maker> has burned the drum, and will follow the party anywhere. The farmers are eating their seed corn, and looking for someone else to blame.'}
          - {when: Water is made to fall, now: '<maker> is revered, well fed and never let out of sight. The farmers expect rain again soon, and <maker.he> sends the party desperate messages.'}
      - tone: wondrous
        truth: <maker.first> asked to be tied, so as not to be carried off, and has called a storm from the far side of the sea. It has been walking for a month, and stands on the horizon now like a mountain. It will flood the valley <due>. The farmers will not leave their low cottages on the word of someone who has been wrong for a month. Whoever gets fifty people uphill is taught the storm's name, which will turn aside three storms.
        secret: The ants are leaving, in columns, carrying their eggs. Any farmer shown this will go at once.
        deadline: {days: 3, now: 'A lake lies over the field and the low cottages, with a green shore. <maker> was washed ashore with the stake, and sits drumming and calling the names of the fifty drowned.', news: 'The rain has come at last, and drowned the farmers who paid for it.'}
        outcomes:
          - {when: The farmers are got uphill, now: 'New cottages stand on the ridge, above barley as high as a horse. <maker> has taught the party the storm''s name, which will turn aside three storms.'}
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
        outcomes:
          - {when: The lost are brought out and buried, now: 'Most of the thirty graves are turfed and named. <digger> is carrying the last letters to their homes, a few at a time, and has told the party what each writer knew of <d>.'}
          - {when: The deposits are stolen, now: '<digger> holds nothing for anyone now. At the end of the row is a grave for each of the party, with the names already cut, and those bound for <d> are told why.'}
      - cast: {m: landmark, c: creature soldier}
        truth: <digger.first>, <c>, once commanded at a massacre, and has vowed to bury all thirty. The bones lie in a pit thirty paces west of <m>, and <digger.he> cannot bear to go there, so asks travellers to fetch them by cart. A survivor watches the pit with a crossbow, and will follow the cart back to kill <digger.him>.
        secret: There are thirty-one pegs. The last marks <digger.first>'s own grave. <digger.he> sent for the survivor, and will not resist.
        promises: {m: "Thirty paces west, the bones of thirty people lie in one pit."}
        outcomes:
          - {when: 'The bones are buried, and the survivor stays her hand', now: 'Thirty graves are filled, and one stands open. <digger> tends them. The survivor has built a hut in sight of the row, and has not decided whether to kill <digger.him>. Each asks the party about the other.'}
          - {when: The survivor is allowed her shot, now: 'Thirty-one graves are filled, and <digger> is in the last. The survivor keeps the row. She has the names of the other officers, and asks the party to find them.', effects: {kill: <digger>}}
