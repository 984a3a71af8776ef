situations:
  - name: Forgotten outpost
    tone: plain
    needs: [wild]
    never: [glacier]
    cast: {f: faction, keeper: person}
    seen: A hut flies the colours of <f>, patched until little of the original is left. <keeper> asks for a password.
    twists:
      - truth: <keeper.first> was told to wait here for orders nine years ago, and has logged everything that passed since. The log answers three questions about who has travelled through <region>. <keeper.he> gives it to whoever brings new orders from <f.leader> at <f.seat>.
        says: There's a ghost sentry <here.way>. Been at that hut since I was a girl.
        fact: <keeper> is alive, and has been forgotten by <f>.
        outcomes:
          - {when: Word is brought from the leader, now: 'The hut has new colours. <keeper>, relieved at last, went as far as <f.seat> and came back. <keeper.he> keeps up the log, and the party may read it whenever they pass.'}
          - {when: The sentry is told that nobody remembers the post, now: 'The colours of <f> are stuffed in a gap in the wall. <keeper> drinks, and will sell nine years of their comings and goings to <f.rival>, or to anyone.'}
      - tone: wry
        truth: <keeper.first> draws pay for a staff of nine, eight of them invented. An inspector from <f.seat> comes <due>. The party can have <coins 20> each to answer to the names, and must learn their own feuds and ailments from the reports.
        secret: One of the dusty bunks creaks. The inspector's clerk came ahead, counted heads, and is tied up under it.
        deadline: {days: 2, now: '<keeper> told the inspector that eight men had died that morning. There are eight graves, and <f> are gathering a force to avenge them. <keeper.he> needs someone to have done it.', news: '<f> have lost a whole garrison in one morning, and swear revenge.'}
        outcomes:
          - {when: The inspection is passed, now: 'The post has been commended, and <keeper> now commands sixteen. The party are on the strength of <f> under other names, can draw rations here, and are sometimes sent orders.'}
          - {when: The fraud is exposed, now: 'Nine real people are crammed into the hut, hating it. <keeper> scrubs pots at <f.seat>, hears everything, and misses the other eight dreadfully.'}
  - name: Dead drop
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction}
    seen: A dead crow is nailed to a post. It is stuffed, and has a slit in its breast for messages.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: Inside are <coins 40> and a note from <f>, asking for the usual report on <r> of <r.home>. Their spy has died. Anyone who leaves a report finds the same sum each month, and what they write is believed and acted on.
        says: That crow on the post <here.way> has been dead three years and never rotted. Witchcraft.
        fact: It is stuffed, and spies leave messages in it.
        outcomes:
          - {when: The party send reports of their own, now: 'The stuffed crow is emptied monthly. <f> believe whatever is left in it about <r> of <r.home>, and have begun asking to meet so valuable an agent.'}
          - {when: The one spied on is told, now: '<r> of <r.home> now writes the reports, and splits the pay with the party. <f> understand <r.him> to be harmless, devout and poor.'}
      - tone: grim
        cast: {spy: person}
        truth: The note inside gives the day on which <f.leader> will next leave <f.seat> with only one companion. <spy>, a servant of <f>, left it for <f.rival>, and is watching from cover. <spy.first> wrote it to buy back a hostage child, and will kill anyone who takes it away.
        outcomes:
          - {when: The leader is warned, now: 'The crow has been torn down. <f.leader> goes nowhere without six guards, and owes the party a life. <spy> sits by the post, where <f.rival> have nailed the shoe of the hostage child, now dead.'}
          - {when: The hostage is got back, now: 'The crow is empty. <spy> still serves at <f.seat>, with a child who will not be left alone in a room, and will open any door there for the party.'}
          - {when: The note is left to be collected, now: 'The crow is gone, and there is a cairn where <f.leader> was waylaid. <spy> has the child back, and knows that the party read the note.', news: <f.leader> has been murdered on the road., effects: {kill: <f.leader>}}
      - tone: wry
        cast: {m: landmark}
        truth: An agent of <f> and an agent of <f.rival> have been swapping harmless secrets here for years, to save effort. The latest note says that both are suspected, and proposes meeting at <m> to run away. It has lain uncollected for a week.
        secret: The crow's glass eye unscrews. Behind it is a list of both sides' passwords, good until midwinter.
        outcomes:
          - {when: The two agents are brought together, now: 'The crow holds a slice of wedding cake and an address near <m>. The couple know everything harmless about <f> and <f.rival>, and are always at home to the party.'}
          - {when: The agents are denounced, now: 'Two keen new agents watch the crow from opposite bushes, and the secrets that pass are real. <f> thank the party, and get on far worse with <f.rival>.'}
  - name: Recruiting tent
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {f: faction, agent: person}
    seen: A tent offers free beer on behalf of <f>. <agent> sits at the flap with a muster book.
    twists:
      - tone: grim
        cast: {g: group soldier}
        truth: There is a token at the bottom of each mug, and whoever drains one has enlisted for a year. Behind the tent wait <g>, hired to march recruits to <f.seat>. Release costs <price 30>. Three ploughboys are already roped together. Of last year's thirty, four came home.
        says: Free beer <here.way>! My lad went over on market day, and he's not come back, the idler.
        fact: Half true. Drinking <agent>'s beer counts as enlisting.
        outcomes:
          - {when: The ploughboys are freed, now: 'A ring of yellow grass shows where the tent stood. Three farms will hide the party from anyone. <agent> has written their names in the muster book of <f>, as deserters.'}
          - {when: The recruits are marched off, now: 'The tent has a fresh barrel. <agent> has nailed up a list of the dead from <f.seat>, with two of the ploughboys on it, and their mothers walk here to have it read to them.'}
      - tone: wry
        truth: <agent.first> is four names short of a quota, and has a pair of army boots for each who signs, promising to record them as dead within the week, so that they need never serve. <agent.he> keeps the promise. Anyone who later gives that name at <f.seat> finds it on a memorial.
        secret: The book has a column for next of kin, always filled in alike. <agent.first> collects <coins 50> a death.
        outcomes:
          - {when: The party sign, now: '<agent> has been promoted to a larger tent. The party are dead, gallantly, on a wall at <f.seat>, and <f> can neither arrest nor pay them.'}
          - {when: The false deaths are reported, now: 'The tent serves water. <agent> has been enlisted, and sixty of the fallen have been ordered to report to <f.seat> with their boots.'}
  - name: Defector
    tone: plain
    never: [islet]
    cast: {f: faction, runner: person}
    seen: <runner> crouches by a small fire, unpicking the badge of <f> from a good coat.
    twists:
      - tone: grim
        cast: {t: settlement, g: group bandit}
        truth: <runner.first> was a clerk to <f>, and has by heart the names of everyone whom they have had killed. <runner.he> wants only to reach <t> and say them aloud in the street. On the trail are <g>, hired to kill <runner.him>, who will catch up <due>.
        says: A thief's run off from <f>, and went <here.way>. There's hard men asking.
        fact: <runner> stole nothing, but knows too much.
        deadline: {days: 2, now: '<runner> lies by a dead fire, with the mouth cut. On the stones around, <runner.he> had scratched the names of nineteen people murdered by <f>.', effects: {kill: <runner>}}
        outcomes:
          - {when: The names are said in the street, now: 'Only ashes and a badge are left here. <runner> lives under guard in <t>, where the names are chalked up as fast as <f> can wash them off.', news: Someone has stood up in <t> and named everyone whom <f> have had killed.}
          - {when: The runaway is given up, now: 'The good coat hangs on a thorn, and <runner> is buried under it. <f> count the party as sound, and will bring them more work of the kind.', effects: {kill: <runner>}}
      - tone: wry
        truth: The desertion is staged, so that <f.rival> will take <runner.first> in. It needs to look better. <runner.he> begs for a black eye, a noisy pursuit and a story spread in taverns. <f.leader>, at <f.seat>, will remember the service.
        outcomes:
          - {when: The desertion is made convincing, now: '<runner> is high in the trust of <f.rival>, who have sworn to avenge that eye. <f.leader> passes the party a little of what comes back, and denies knowing them.'}
          - {when: The other side is told, now: '<f.rival> have taken <runner> in, and tell <runner.him> the most remarkable things. <f> are preparing for an attack by sea. The party may suggest the next one.'}
      - tone: wry
        truth: <runner.first> found the coat on a corpse, and has since been bowed to, shot at and handed a baby to name. <runner.he> will swap it for any other. Its wearer passes at <f.seat> for a returning envoy until someone asks for the report.
        secret: The hem crackles. The report is sewn inside, and shows that <f.leader>'s own secretary is paid by <f.rival>.
        outcomes:
          - {when: The party take the coat, now: '<runner> lives by the same small fire, in peace and a worse coat. People sent by <f> keep coming to ask which way the envoy went, and so do people with crossbows.'}
          - {when: The report is delivered, now: '<f.leader> has a new secretary, and sees the party without appointment. <runner> has been given the dead envoy''s post, protesting, and is godparent to several more babies.'}
  - name: Survey party
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {f: faction, surveyor: person}
    seen: A line of red pegs runs dead straight across country, through a cottage. <surveyor> is knocking in another for <f>.
    twists:
      - tone: grim
        truth: The pegs mark a claim to the land, which becomes law if they are still standing <due>. Nine households lie on the wrong side, and will be turned out with winter coming. The last person to pull up a peg lost the hand. <surveyor.first> was born in that cottage, and cannot look at it. <surveyor.he> begs the party to appeal to <f.leader> at <f.seat>.
        says: There's red pegs going in <here.way>. <f> are making us a road.
        fact: They mark a claim to the land, and nine households will lose theirs.
        deadline: {days: 30, now: 'A fence of <f> runs through the roofless cottage. Nine households are camped in the ditch on its other side. <surveyor> leaves bread there after dark, and it is thrown back.', news: <f> have turned nine households off their land.}
        outcomes:
          - {when: The appeal is won, now: 'The pegs make a wide bend round nine farms, where the party never pay for a meal. <surveyor>, dismissed by <f>, has come home to the cottage with all their maps.'}
          - {when: The pegs are pulled up, now: 'The pegs have been burned, and <f> have quartered men on the nine households until somebody gives a name. Nobody has yet. <surveyor> knows, and has stopped sleeping.'}
      - tone: wry
        cast: {l: lair}
        truth: <surveyor.first> has orders to go straight, and has worked out that the line passes through <l.place>, home of <l.who>. The chain-bearers have worked it out too, and left. <surveyor.he> holds out the other end to anybody who passes, and has an excellent map of <region> to leave to them.
        secret: The compass needle follows <surveyor.first>'s new steel buckle. The true line misses the lair by two miles.
        outcomes:
          - {when: The line is run through the lair, now: 'The pegs march up to <l.place> and out the other side, one of them chewed. <surveyor> has white hair and a medal from <f>, and copies any map for the party.'}
          - {when: The compass is put right, now: 'The pegs take a sharp turn, and miss <l.place> by two miles. <surveyor> wears a string belt, and begs the party to say nothing of the last six estates that <surveyor.he> laid out.'}
  - name: Buried cache
    tone: grim
    never: [wet, glacier, desert, salt-flat, islet]
    cast: {f: faction}
    seen: Six graves lie in a neat row, their boards all cut by one hand on one day. No flowers have been left.
    twists:
      - cast: {t: settlement}
        truth: The graves are false. <f> mean to seize <t>, and have buried twenty spears, a month's biscuit and a plan with three doors marked for burning. One is that of <t.ruler>. A paid watcher checks the graves weekly and reports to <f.seat>.
        says: Six strangers died of plague <here.way> in one night. Keep off the graves.
        fact: The coffins hold weapons belonging to <f>.
        outcomes:
          - {when: The town is warned, now: 'Six graves lie open. The watch of <t> carry twenty new spears, and <t.ruler> has a guard on the door and a chair for the party. <f> want to know who dug.', news: 'Weapons of <f> have been dug up near <t>, with a plan of the town.'}
          - {when: The cache is quietly emptied, now: 'The six graves are neat as ever. The watcher has been hanged for the loss, and <f> have buried new spears somewhere nearer <t>. His widow saw where.'}
      - cast: {d: dungeon}
        truth: An officer of <f> means to rob <d>, against orders. These graves hold rope, oil, boots and tools worth <coins 150>, and a description of <d.prize>.
        secret: The fourth grave has sunk. It holds the labourer who dug them, with the officer's knife in his back.
        outcomes:
          - {when: The gear is taken, now: 'The graves gape. The officer went into <d> regardless, with six men and one rope, and came out alone. He is searching the markets for his gear, and means to kill whoever took it.'}
          - {when: The officer is denounced, now: 'Five graves are empty, and the digger''s has a true name on it. The officer fled <f> by night, and is thought to be living in the mouth of <d>.'}
  - name: Parley table
    tone: plain
    where: [open, high]
    never: [islet]
    cast: {f: faction, envoy: person}
    seen: A long table stands in the open with a line painted across it. <envoy> sits at one end, for <f>.
    twists:
      - tone: wry
        cast: {m: landmark}
        truth: <envoy.first> is still waiting for <f.rival>, and must go home <due> to report an insult. The other envoy is waiting at <m>, through a copying error, with the same orders. Whoever brings them together will be named in the treaty, and welcome on both sides.
        says: <f> are making peace with their enemies <here.way>. I saw the table go by.
        fact: Half true. <envoy> is waiting at the wrong place, or the other side is.
        deadline: {days: 3, now: 'The table has been chopped in two along the line. So has one at <m>. <f> and <f.rival> each tell how they waited, and seize each other''s people on the roads.', news: The peace talks have failed. Each side says that the other never came.}
        outcomes:
          - {when: The envoys are brought together, now: 'The table is left as a monument, and used for picnics. The party appear in the treaty, misspelt, and may claim a bed from <f> or <f.rival>.', news: <f> have come to terms with <f.rival>.}
      - tone: grim
        cast: {g: group bandit}
        truth: The talks with <f.rival> open <due>, and <envoy.first> asks travellers to stay as neutral witnesses. Under the turf lie <g>, hired by <envoy.first> to kill the guests at the first toast. The witnesses are to be blamed.
        secret: Breathing reeds stick out of the turf. <f.leader> gave no such order. The envoy is avenging a son, killed by <f.rival> during the last truce.
        deadline: {days: 2, now: 'The table lies overturned among pits, with the guests dead at the bottom of them. <envoy> swears that passing travellers did it. <f.rival> have hanged three pedlars so far.', news: The envoys of <f.rival> have been murdered at a parley.}
        outcomes:
          - {when: The ambush is exposed, now: 'The turf has been rolled back from a row of pits. <envoy> is chained at <f.seat>, and the talks go on. <f.rival> will take the party''s word on anything.'}
          - {when: The envoy is talked out of it, now: 'The toast was drunk, and the truce holds. <envoy> comes each month to sit at the empty table. <g> were never paid, and are selling what they know.'}
      - tone: wry
        truth: Terms with <f.rival> are agreed, but neither side will sign second, or first. <envoy.first> has been here a year and wants to see <envoy.his> children. Any workable trick earns a letter that opens doors at <f.seat>.
        outcomes:
          - {when: A way is found to sign, now: 'The table has gone, leaving four deep holes. <envoy> is at <f.seat>, being introduced to <envoy.his> children, and gets the party any hearing. Neither side will be first to collect its copy.', news: '<f> and <f.rival> have signed their peace, at exactly the same moment.'}
  - name: Pigeon loft
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction, keeper: person}
    seen: A wicker tower on stilts is white with droppings. Its pigeons wear the rings of <f>, and <keeper> knows them all by name.
    twists:
      - tone: grim
        truth: A bird reaches <f.seat> in an hour, and <keeper.first> sends private messages for <price 10>. Yesterday one brought an order to kill the birds and burn the loft. <keeper.he> has killed six, cannot go on, and asks the party to look at the order. Without the birds, no warning can reach <f.leader> from this side.
        secret: The order is in violet ink, unlike every other on the spike. It was forged by <f.rival>, who plan to attack from this side.
        outcomes:
          - {when: The birds are saved, now: 'The loft is loud, with six perches empty. <keeper> flies the party''s letters to <f.seat> for nothing, and counts armed strangers for <f.leader>. <f.rival> have sent for a falconer.'}
          - {when: The order is carried out, now: 'Four charred stilts stand in a drift of feathers, and <keeper> sits under them with a string of rings. <f.rival> move freely on this side, and <f.seat> hears nothing of it.'}
      - cast: {b: great-lair}
        truth: No bird sent over <b.place> has arrived since spring, for <b.who> takes them. The farms here have a sickness, and a letter must reach <f.seat> to ask for the cure. <keeper.first> has one pigeon left, and will give it, with the use of the loft, to anyone who carries it on foot.
        says: The pigeon keeper <here.way> has been eating the birds. No letter's gone since spring.
        fact: They are being taken by <b.who>.
        outcomes:
          - {when: The letter is walked there, now: 'The answer came, and most of the sick are up. <keeper> is breeding a new flight that goes the long way round <b.place>, and one bird in it is the party''s.'}
          - {when: The sky is made safe for the birds, now: 'Pigeons fly straight over <b.place> to <f.seat> again. <keeper> sends anything for the party, and would like the lost rings back, with a season''s letters still in them.'}
  - name: Safe house
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction, host: person she}
    seen: A lone cottage has stabling for twelve. Old <host> comes to the door and asks, carefully, whether the party have come about the wool.
    twists:
      - tone: wry
        truth: The house belongs to <f>. Anyone who says yes gets a bath, fresh horses and a sealed packet for <f.seat>. The real couriers arrive an hour later, and will want their horses.
        says: There's an old woman <here.way> so fond of wool that she'll give you a horse for mentioning it.
        fact: Half true. <host> takes callers for agents of <f>.
        outcomes:
          - {when: The party say yes, now: '<host> has changed the password to turnips. Four couriers of <f> are lodging with her until their horses come back, and have had time to draw the party from her description.'}
          - {when: The party own up, now: '<host> is mortified, and grateful not to be reported. The party may have a bath and a loft whenever <f> are not using them, and hear who has been about the wool.'}
      - tone: grim
        cast: {g: group bandit}
        truth: It was a refuge for <f> until last week. Now <g>, paid by <f.rival>, wait in the loft to kill anyone who says yes, which is the countersign. They hold <host.first>'s grandson, so that she will keep asking. Four have been killed so far, and she has had to scrub the floor after each.
        secret: She shakes her head slightly as she asks, and dust sifts from the ceiling where the men lie.
        outcomes:
          - {when: The boy is got down alive, now: '<host> has burned the floorboards. Her grandson sleeps in the cow''s stall, and will not go up a ladder. The party have horses here, and a hiding place that even <f> do not know.'}
          - {when: 'The party warn others off, and leave', now: 'No more agents of <f> came, so the men in the loft killed their hostage and left. <host> keeps her grandson''s grave behind the stable, and gives every caller the wrong road.'}
  - name: Tribute cart
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {f: faction, carter: person}
    seen: An ox cart under the seal of <f> stands with a wheel off. <carter> sits on the load with a crossbow, grey from lack of sleep.
    twists:
      - tone: grim
        truth: It holds the tribute that thirty hungry farms have paid to <f>, <coins 350> in small coin and bacon. The guards left to fetch a wheel four days ago. Each night the farmers' starving children come and stand a little closer. If it does not reach <f.seat> whole, <carter.first> will be hanged as the thief.
        says: All we paid to <f> is sitting on a broken cart <here.way>, with nobody guarding it.
        fact: <carter> is guarding it, and will shoot.
        outcomes:
          - {when: The cart reaches its masters, now: 'Only a broken wheel is left. <carter> is alive, and will hide anything under a load for the party. <f> have raised the levy, since it was met, and thirty farms are eating bark.'}
          - {when: The load goes back to the farms, now: 'The cart stands empty, with <carter> hanged from its shafts by <f>. Thirty farms will see the spring, and would lie to anyone for the party.', effects: {kill: <carter>}}
      - tone: wry
        cast: {m: landmark}
        truth: The chests hold gravel. <carter.first> buried the <coins 260> eight paces east of <m>, broke the wheel, and has been waiting ever since to be robbed. <carter.he> insults the party, mentions the gold often and drops the crossbow.
        secret: <carter.first> has blistered palms, and a pencil sketch of <m.name> tucked in <carter.his> hatband.
        promises: {m: "Eight paces east, under fresh earth, is <coins 260> of tribute."}
        outcomes:
          - {when: The party rob the cart, now: 'Gravel lies scattered by the road. <carter> has retired on a legacy, and tells everyone how many robbers there were. <f> have posted a very fair likeness of the party.'}
          - {when: The tribute is dug up, now: '<carter> is still on the cart, guarding gravel from real fear now, since there is only a hole at <m>. <carter.he> would join any band that is going a long way from <f>.'}
  - name: Night vigil
    tone: plain
    never: [glacier, desert, salt-flat, tundra, islet]
    cast: {f: faction, novice: person}
    seen: <novice> kneels in a ring of nine lamps, guarding a shrouded body. The shroud bears the sign of <f>.
    twists:
      - tone: grim
        truth: The dead man was <novice.first>'s sponsor, and must be watched until his burial, <due>, before <novice.he> can take his place. Twice he has sat up at midnight and named his poisoner, a steward at <f.seat>. A novice's word is worth nothing. <novice.he> begs the party to stay and hear him, and swear to it before <f.leader>. The steward has sent someone to burn the body.
        says: There's a corpse laid out <here.way> that talks after midnight, and one poor youngster sitting up with it.
        fact: True. <novice> needs others to hear what it says.
        deadline: {days: 2, now: 'Nine lamps lie round a patch of greasy ash. <novice> has been expelled by <f> for letting it happen, and follows the steward about <f.seat>, repeating what the dead man said.'}
        outcomes:
          - {when: The dead man's words are sworn to, now: 'The sponsor lies quiet under a stone with nine lamps cut in it. The steward has hanged. <novice> holds the dead man''s place among <f>, and speaks there for the party.', news: A steward of <f> has been hanged on the word of the man whom he poisoned.}
          - {when: The steward buys the party's silence, now: 'The body is burned and <novice> sent away. The steward at <f.seat> finds the party whatever they need, but he is a poisoner, and fears what they know.'}
      - cast: {g: group wild dog}
        truth: This is a test. <novice.first> may join <f> if the body is unmarked when the vigil ends, <due>, and may neither rise nor ask for help. The oil will not last, and <g> are waiting for the dark. The body is really the examiner, alive. Strangers who stay to help unasked will be welcome at <f.seat>.
        deadline: {days: 2, now: 'The lamps are overturned among paw marks. <novice> rose to beat off the dogs, saved the examiner, and was refused by <f> for rising. <novice.he> lies near by, badly bitten.'}
        outcomes:
          - {when: 'The party stay, and keep off the dogs', now: 'Nine sooty rings mark the grass. <novice> wears the sign of <f>, and the examiner, who heard all that the party said that night, makes them welcome at <f.seat>.'}
          - {when: The novice is made to leave the ring, now: 'The lamps have been set out for another candidate. <novice>, refused by <f>, has no trade and no home to go to, and asks to follow the party.'}
      - tone: grim
        cast: {r: resident}
        truth: <novice.first> killed this man on an officer's orders, as the price of joining <f>, and is sick with remorse. The next name on <novice.his> list of victims is <r> of <r.home>. <novice.he> gives up the list to anyone who will carry a warning. The officer comes <due> to see the face.
        deadline: {days: 2, now: 'The lamps are gone, and the ground has been dug. <novice> wears the sign of <f> now, and has been to <r.home>, to kill <r>.', news: <r> of <r.home> has been found murdered., effects: {kill: <r>}}
        outcomes:
          - {when: The warning is carried, now: 'A grave lies inside a ring of lamps. <r> of <r.home> sleeps in a different bed each night, and owes the party for each. <novice> is in hiding, and remembers the rest of the list.'}
          - {when: The officer is taken or killed, now: '<novice> keeps nine lamps burning on the grave, and works the dead man''s field for his widow. <f> have given the list to someone else, with the party added.'}
  - name: Exile's hut
    tone: plain
    needs: [wild]
    never: [glacier, islet]
    cast: {f: faction, exile: person}
    seen: A hovel has a fine carpet, rotting on its earth floor. <exile> lives here in threadbare finery, with one old servant.
    twists:
      - tone: wry
        truth: <exile.first> once claimed the leadership of <f>, lost to <f.leader>, and kept the seal. <exile.he> offers grand titles for carrying letters to three old friends at <f.seat>. Two will be delighted. The third will call the guard.
        secret: The servant's hands are soft and inky. He reports every visitor to <f.leader>, and can be outbid for <price 20>.
        says: The rightful head of <f> lives in a shed <here.way>. You have to bow, but there's sherry.
        fact: Half true. <exile> claimed the place and lost.
        outcomes:
          - {when: The letters reach the right friends, now: '<exile> has two supporters, a second chair and a plan. The party are Grand Wardens of something. <f.leader> has heard, and is torn between having them followed and having them to dinner.'}
          - {when: The seal is handed to the leader, now: '<exile> still holds court, and seals decrees with a carved turnip. <f> owe the party a favour. The old servant, no longer paid to stay, has stayed.'}
      - tone: grim
        cast: {d: dungeon}
        truth: <exile.first> was cast out by <f> for leading six of them to their deaths at <d>, and hopes to buy a pardon with <d.prize>. <exile.he> remembers the first three rooms exactly, and has told nobody that one of the six was still alive when <exile.he> barred a door and ran. <exile.he> will not go inside again.
        outcomes:
          - {when: The exile is given the prize, now: 'The hovel is empty, and the carpet left. <exile> has the lowest seat among <f>, shunned by the kin of the six dead, and tells the party what is decided there.'}
          - {when: The families are told about the door, now: 'The hovel is burned, with <exile> inside and the door wedged. The old servant sits by it, and knows the first three rooms of <d> from hearing them every night.', effects: {kill: <exile>}}
  - name: Soup kitchen
    tone: grim
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {f: faction, cook: person}
    seen: Thirty ragged people queue at a cauldron under the banner of <f>. <cook> has a word with each before ladling.
    twists:
      - cast: {t: settlement}
        truth: The price of a bowl is one fact about somebody in <t>. <cook.first> sends the best to <f.seat>, and sells the rest at <price 10> each. The queue ran out of facts long ago, and is starving. A midwife is to hang <due> for a charge of witchcraft that they made up.
        says: <f> give out soup <here.way>, and ask nothing for it.
        fact: <cook> asks for information, and the hungry invent it.
        deadline: {days: 6, now: 'The midwife has been hanged, and <t> has no other. The queue is longer. <cook> now gives a second ladle for anything touching witchcraft, and hears a good deal.', news: '<t> has hanged its midwife for a witch.'}
        outcomes:
          - {when: The lie is exposed, now: 'The cauldron is gone, and <cook> with it. The midwife of <t> tends the party''s wounds for nothing. Thirty people still come at noon and stand in line.'}
          - {when: The hungry are fed some other way, now: 'Nobody queues, and the midwife''s accusers have taken it back. <cook> sits by a cold pot with a book of facts about <t>, a third of them true, and will sell.'}
      - truth: The money from <f.seat> stopped in spring, and <cook.first> has sold <cook.his> own bed to keep the pot full. The barley will run out <due>. <cook.he> asks the party to find out why. A steward there is keeping it, and has written that the hungry have all moved on.
        deadline: {days: 5, now: 'The cauldron lies on its side. <cook> has buried seven of the queue, wrapping the last in the banner of <f>. The rest have taken to stopping travellers, with stones.', news: 'The soup of <f> has stopped, and beggars are dying by the road.'}
        outcomes:
          - {when: The steward is exposed, now: 'The pot has meat in it, and the steward from <f.seat> is in the queue. <cook> has a bed again. Thirty beggars watch the roads for the party.'}
          - {when: The party fill the pot themselves, now: '<cook> has taken down the banner of <f>, and ladles in the party''s name. The queue has doubled, and looks to them for every meal. The steward is building a house.'}
  - name: Two sentries
    tone: grim
    where: [high]
    never: [islet]
    cast: {f: faction, one: person, other: person}
    seen: Two flagpoles share a bare summit, with twelve graves between them. <one> holds it for <f> and <other> for <f.rival>. There is one cooking pot.
    twists:
      - truth: They are all that is left of both detachments, and kept each other alive through the bad season. Reinforcements for both sides arrive <due>, and each will hang for not having killed the other. They beg someone to report at <f.seat> that all fourteen died and that the hill's spring is dry, so that nobody comes. Otherwise they will draw straws for which kills the other.
        says: Fourteen went up to fight for that hill <here.way>, and all were killed. It's their ghosts that light the fire.
        fact: Two are alive. <one> and the last enemy have made their own peace.
        deadline: {days: 5, now: 'Two fresh detachments face each other across thirteen graves. <other> drew the short straw and let <one.first> kill <other.him>, so that one might live. <one> has been decorated by <f>, and does not speak.', effects: {kill: <other>}}
        outcomes:
          - {when: The false report is believed, now: 'The flagpoles have been cut up for a roof. <one> and <other>, both dead on the rolls, keep goats by a spring that is said to be dry. Nobody would look for the party here.'}
          - {when: The two are got off the hill, now: 'New detachments are killing each other for the summit. <one> and <other> tramp the roads with one cooking pot, wanted by both sides, and would stand any watch for the party.'}
      - cast: {l: lair}
        truth: The twelve, from both sides, died together fighting <l>. The two survivors have watched the lair since, and know its numbers and hours. <f> and <f.rival> each blame the other, and are arming. Only proof of the real killers, taken to <f.seat>, would stop it.
        secret: <other.first> will not look at the graves. <other.he> was on watch, saw them coming, and hid.
        outcomes:
          - {when: Proof of the killers is delivered, now: 'One pole flies both flags. <one> and <other> are drilling a joint company against <l>, and want the party to lead it in.', news: '<f> and <f.rival> have learned who really killed their men, and have stood down.'}
          - {when: The two sides are left to fight, now: 'There are sixty graves on the summit, and no flags. <one> tends them alone. By night <l.who> come up from <l.place> to dig.', news: <f> and <f.rival> have fought a battle for a bare hill., effects: {kill: <other>}}
  - name: Foster child
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction, nurse: person she}
    seen: A child of seven herds goats in very good shoes. <nurse> never lets her get further off than a thrown stone.
    twists:
      - cast: {g: group bandit, t: settlement}
        truth: The girl is the hidden heir of <f.leader>, of <f>. A spy recognised her last week, and <g> in the pay of <f.rival> will come <due>. <nurse.first> has nobody to get them to <t>. Whoever does will have the lifelong trust of the girl, who will one day lead.
        says: That goat girl <here.way> is some priest's by-blow. She gets a parcel every month.
        fact: <nurse> is hiding the heir of <f.leader>.
        deadline: {days: 2, now: 'The goats run wild, and one good shoe lies by the grave of <nurse>. <f.rival> have the girl, and <f.leader> has begun giving way to them in everything.', news: '<f> are yielding to their enemies on every point, and nobody knows why.', effects: {kill: <nurse>}}
        outcomes:
          - {when: The girl is got to safety, now: 'The goats have been sold. <nurse> takes in washing in <t>, with a niece who is learning to write, and writes to the party. <f.leader> will refuse them little.'}
          - {when: The girl is handed to the rivals, now: 'The hut is shut. <f.rival> keep the heir of <f.leader> in a high room, and pay the party''s bills. <nurse> is on the party''s trail, on foot, with a goat knife.'}
      - tone: grim
        truth: The child is a hostage, given to <f> by <f.rival> to keep a truce, and the truce is broken. <nurse.first> has had the order to kill her for nine days. She cannot do it, and needs a false grave dug and a stranger to swear to it at <f.seat>. They will want to see hair, and a finger.
        outcomes:
          - {when: The false death is believed, now: 'There is a small grave by the goat pen, with stones in it. <nurse> passes the girl off as a nephew, with cropped hair and nine fingers, and will do whatever the party ask.'}
          - {when: The girl is taken back to her own people, now: '<f.rival> have their child, and honour the party. With nothing left to lose by it, they have begun burning the barns of <f>, who have hanged <nurse>.', effects: {kill: <nurse>}}
      - tone: wry
        truth: <f> keep <nurse.first> in comfort to raise an important orphan, who died of croup years ago. This is her own child. Now they have sent for the girl, and she needs somebody to teach the child to be unbearable before they reach <f.seat>.
        secret: Nurse and girl have the same crooked little finger. The girl knows, and badly wants to go.
        outcomes:
          - {when: The girl is sent back as unbearable, now: '<f> returned the girl within a week, and doubled the allowance on condition that she stays here. <nurse> is deeply grateful, and wishes that the lessons would wear off.'}
          - {when: 'The girl goes, and is kept', now: '<nurse> herds the goats herself. At <f.seat> a very important orphan is running rings round <f>, and does the party favours, on the understanding that nobody mentions fingers.'}
  - name: Printing cellar
    tone: wry
    never: [glacier, desert, salt-flat, tundra, tropical, mountains, swamp, mangrove, badlands, islet]
    cast: {f: faction, printer: person}
    seen: A cider press thumps in a barn, far from any apples. <printer> comes out with black hands and shuts the door.
    twists:
      - cast: {t: settlement}
        truth: It prints a filthy song about <f.leader> of <f>, with a woodcut. <printer.first> will print anything that the party like, if they paste up two hundred copies in <t> overnight.
        secret: The proofs are corrected in a fine hand. <f.leader> writes the songs, to see who laughs.
        says: You know that song about <f.leader> and the ladder? They come from <here.way>, still wet.
        fact: True. <printer> prints them.
        outcomes:
          - {when: The song is pasted up, now: 'All <t> is whistling it, and <f> are taking names. <printer> runs off whatever the party want, and needs a rhyme for their leader, who is in the sequel.', news: There is a new song about <f.leader> on every wall in <t>.}
          - {when: The press is betrayed, now: 'The barn makes cider, which is grey. <printer> was arrested, and released the same day with a pension. <f.leader> thanked the party very coldly.'}
      - truth: <printer.first> forges letters of passage from <f>, at <price 35> each. They work everywhere except <f.seat>, where the seal was changed last month. A wax impression of the new one would buy the party any three documents they care to dictate.
        outcomes:
          - {when: An impression of the new seal is brought, now: 'The papers of <printer> now pass even at <f.seat>, where several real ones have been refused as clumsy. The party get theirs at half price.'}
          - {when: The forger is turned in, now: '<printer> works at <f.seat> now, in a leg iron, printing the real letters of passage. The press is still in the barn, under the straw, with the type set.'}
  - name: Sealed wagon
    tone: plain
    needs: [road]
    never: [glacier, mountains, swamp, mangrove]
    cast: {f: faction, g: group soldier}
    seen: A windowless wagon stands with its shafts down, guarded by <g> in the pay of <f>. It has air holes.
    twists:
      - tone: wry
        cast: {prisoner: person}
        truth: Inside is <prisoner>, an agent of <f.rival>, who has talked three escorts into letting <prisoner.him> go. These guards have wax in their ears, and their horses have bolted. The sergeant shouts a request for haulage to <f.seat>. The prisoner murmurs a much better idea, and is lying.
        outcomes:
          - {when: The prisoner is delivered, now: 'Only ruts and some plugs of wax are left. <f> think well of the party. <prisoner> has been in the cells at <f.seat> a short while, and already has a key and an office.'}
          - {when: The prisoner is let out, now: 'The wagon stands open, and <g> live in it, not daring to go home. <prisoner> is abroad in <region>, raising loans on the party''s good name.'}
      - tone: wry
        cast: {l: lair talks}
        truth: It holds six peacocks, a gift from <f.leader> to <l>, with a proposal of alliance. The guards dare go no closer, and will sign anything that says it was delivered. <f.rival> would love to see the letter.
        says: There's a wagon <here.way> with a woman screaming in it, day and night, and soldiers just standing there.
        fact: False. The screams are peacocks, sent as a gift by <f>.
        outcomes:
          - {when: The gift is delivered, now: 'The wagon has gone home. <l> were pleased with the peacocks, which were delicious, and regard <f> as allies who will be sending more. The party are the ambassadors.'}
          - {when: The letter goes to the rivals, now: 'Six peacocks live wild round the empty wagon, and scream at all comers. <f.rival> have had the letter read out in every market, and <f.leader> knows who supplied it.', news: '<f> have been caught courting monsters, with peacocks.'}
      - tone: grim
        truth: The wagon is a decoy, meant to draw <f.rival> while the real cargo goes to <f.seat> by mule. The guards were not told, and mean to die for it. The attack comes <due>. They are mostly boys, and ask the party to take their letters home.
        secret: The wheels barely dent the ground. Shown that it is empty, the guards will change employer on the spot.
        deadline: {days: 2, now: 'The wagon stands broken open, empty, in a ring of shallow graves. A bundle of letters is tied to one shaft. <f> got their cargo through, and call it a success.', news: 'An escort of <f> has been killed to the last boy, guarding an empty wagon.'}
        outcomes:
          - {when: The guards are shown that it is empty, now: 'The wagon has been burned, with the badges of <f> on top. Nearby camp <g>, who will serve the party for their keep, and know the mules'' road to <f.seat>.'}
          - {when: The attack is beaten off, now: 'Arrows stud the wagon, and there are graves of both sides. The boys have since looked inside. They are at <f.seat>, being called heroes, and would open its gate to the party.'}
  - name: Watcher's hide
    tone: wry
    never: [islet, wet]
    cast: {f: faction, watcher: person}
    seen: A boulder has a stovepipe. It is painted canvas, and <watcher> is inside with a spyglass and a cold.
    twists:
      - cast: {d: dungeon}
        truth: <f> pay <watcher.first> to note everyone who goes towards <d>, and what they carry back. Those who come back heavy get a visit. For <price 15> <watcher.he> leaves the party out, and for <price 30> tells them who else has been.
        says: There's a troll turning back from stone <here.way>, near <here.landmark>. I heard it sneeze.
        fact: The rock is canvas, and <watcher> spies from inside it.
        outcomes:
          - {when: The watcher is bought, now: 'The boulder has a new stove. <watcher> has never seen the party go near <d>, and hangs out a sock when anyone else is inside.'}
          - {when: The hide is wrecked, now: 'Painted rags blow about a stovepipe. <f> have the party at the head of their list, and near <d> there is a tree that was not there before.'}
      - cast: {r: resident}
        truth: <watcher.first> was posted by <f> to catch <r> of <r.home> meeting <f.rival>, and in a year has seen nothing. <watcher.he> cannot go home until it happens. <watcher.he> will leave the boulder, which is portable, to anyone who arranges a meeting, however innocent.
        outcomes:
          - {when: A meeting is arranged, now: '<watcher> has gone home, and left the boulder with its stove laid. <r> of <r.home> is now shunned by <f> over a chat about beans, and courted by <f.rival>.'}
          - {when: The suspect is told, now: '<r> of <r.home> walks out to the boulder most days with soup. <watcher> is much better, and tells <r.him>, and the party, everything that <f> are planning.'}
  - name: Foundation pit
    tone: grim
    never: [wet, glacier, desert, salt-flat, islet]
    cast: {f: faction, builder: person}
    seen: A tower for <f> has fallen three times in the building. <builder> has left a niche in the new footing, four feet high.
    twists:
      - truth: The masons say that it will not stand without a child in the wall, and have bought one. She carries their water, and suspects nothing. They will seal the niche <due>, with her inside. <builder.first> dares not cross twenty men, and whispers to strangers where she sleeps. An order from <f.leader> at <f.seat> would also stop it.
        secret: The grass is greener along one side of the footing. A buried spring undermines it, and a day's draining would end the matter.
        says: That tower <here.way> won't stay up. The masons have been round the poorhouse, measuring.
        fact: True. <builder>'s men mean to wall up a child.
        deadline: {days: 9, now: 'A child was walled into the niche, and the tower has fallen a fourth time. The masons are asking after another child. <builder> has left the trade, and lies with an ear to the footing.'}
        outcomes:
          - {when: 'The spring is drained, or the order brought', now: 'The tower of <f> stands, with a lamp in the niche. The girl is apprenticed to <builder>, who shows the party a door that is on no plan.'}
          - {when: The girl is stolen away, now: 'The niche is empty, and the tower is a fourth heap. <builder> was beaten for the loss. Twenty masons are going round the farms with a purse and a measuring rod.'}
      - cast: {l: lair}
        truth: The tower is meant to watch <l>, who come by night whenever the hammering carries to them, and have brought the scaffolds down with men on them. <builder.first> sleeps safe in the niche, behind an iron door. The masons lie in the open, forbidden to leave, and beg for guards or an escort away.
        secret: The rubble has been dug at. Under it lie the paymaster and <coins 100> in wages. <builder.first> says that he ran off with the money, and means to keep it.
        outcomes:
          - {when: The tower is finished under guard, now: 'The tower of <f> stands, and its bell rings whenever <l.who> leave <l.place>. The masons cut the party''s names over the door, and left off that of <builder>.'}
          - {when: The masons are got away, now: 'Three heaps and an iron door are all that is left. <builder> is still behind it, afraid to go home to <f>, and each night <l.who> try the hinges.'}
  - name: Schism
    tone: plain
    cast: {f: faction, elder: person}
    seen: Seven people are camped under the badge of <f>, hung upside down. <elder> comes out to meet strangers, empty-handed.
    twists:
      - tone: wry
        truth: They walked out over the wording of a toast, and took the founder's cup with them. They are cold and would like to be asked back. <f.leader>, at <f.seat>, badly wants the cup, and would rather not have the seven.
        says: <f> have split, and the true ones are gathering an army <here.way>.
        fact: Half true. <elder> has six followers.
        outcomes:
          - {when: The seven are taken back, now: 'The camp is gone. At <f.seat> the toast is now drunk in both wordings at once. <elder> is the party''s friend there, and is unhappy about the grace.'}
          - {when: The cup goes back without them, now: '<f.leader> has the cup, and is obliged to the party. <elder> drinks the true toast from a boot. The seven have split, four to three, over whose fault it was.'}
      - tone: grim
        cast: {t: settlement, g: group bandit}
        truth: They left on finding that an officer of <f> had a family in <t> burned out over a debt. They have his written order, and want it put before <t.ruler>. The officer has hired <g> to watch the way. Two of their number have been killed already.
        secret: One of the seven has burn-scarred hands and never speaks. He lit the fire, and would testify if asked kindly.
        outcomes:
          - {when: The order is put before the ruler, now: 'The camp is struck. The officer has been hanged before the burned house in <t>, and <f> are jeered there. <elder> and the others keep a lodging for the party.', news: An officer of <f> has been hanged in <t> for burning a family.}
          - {when: The order goes back to the officer, now: 'Seven more graves lie beside the first two, with the badge of <f> set right way up over <elder>. The officer is rising, and finds the party useful.', effects: {kill: <elder>}}
  - name: Funeral escort
    tone: plain
    never: [islet]
    cast: {f: faction, steward: person}
    seen: A coffin draped in the colours of <f> rests on trestles. <steward> sits beside it, and four carrying poles lie unmanned.
    twists:
      - tone: wry
        truth: The dead woman asked to be carried to <f.seat> by people who owed her nothing. The last bearers had once borrowed a pin. <steward.first> has the list, and the party are not on it. Her will, read on arrival, leaves the bearers a house and the lawsuit attached to it.
        says: There's a coffin been sat <here.way> a week, for want of four strangers. They say there's a house in it.
        fact: Half true. The house comes with a lawsuit.
        outcomes:
          - {when: The coffin is carried home, now: 'The trestles are gone. The party own a house near <f.seat>, with <steward> in it. The other side in the lawsuit has the upstairs, and writes daily.'}
          - {when: Other bearers are found, now: 'Four tramps have the dead woman''s house, and spend all day in court. <steward> has nothing left to do, and offers the party the list, which shows what everyone in <f> owed her.'}
      - tone: wry
        cast: {t: settlement}
        truth: The occupant is alive, a senior member of <f> being got past <f.rival>. The bearers fled when he coughed. <steward.first> begs for carriage to <t>, mentioning none of this. The occupant will not forget who bore him. There will be one search on the way.
        secret: <steward.first> cooks two dinners, and a row of small holes has been bored in the coffin.
        outcomes:
          - {when: The coffin is got through, now: 'The trestles stand empty. An old man with a cough lives quietly in <t>, and what he asks of <f> is done. <steward> brings the party his compliments, and his warnings.'}
          - {when: The occupant is discovered, now: 'The coffin was buried where it was searched, with the lid nailed by <f.rival>. <steward> keeps the grave, and has given <f> the name of every bearer.'}
  - name: Bought farms
    tone: plain
    where: [open, wooded]
    needs: [settled]
    never: [tundra, jungle, scrub, islet]
    cast: {f: faction, holdout: person}
    seen: Five farmhouses are boarded up and marked with the sign of <f>. Smoke rises from the sixth, where <holdout> is sharpening a scythe.
    twists:
      - tone: grim
        cast: {g: group bandit}
        truth: An agent of <f> is buying the land with their funds, and has hired <g> to drive out any who refuse. <holdout.first>'s well has been fouled and the dog shot. The fifth family did not sell, and lie murdered in their own cellar. <f.leader>, at <f.seat>, knows nothing of it.
        secret: Each bought farm has a small, square test pit. The agent has found silver, and told no one.
        outcomes:
          - {when: The agent is exposed, now: 'The boards are off four farms, and the fifth family have had a funeral. <holdout> heads the village, and keeps the party a room. <f> have left, taking the agent in irons.'}
          - {when: The last farmer is persuaded to go, now: 'Six farms lie under a spoil heap, and the agent''s silver mine is worked by those who sold them. <holdout> is a labourer near <f.seat>, and has kept the scythe.'}
      - tone: wry
        truth: <holdout.first> is longing to sell, but the agent of <f> who was buying stopped at five, and now there is nobody to share a plough with. The plough and both oxen go to anyone who can persuade him, at <f.seat>, that <f.rival> are interested.
        says: There's one brave soul <here.way> who won't sell to <f> at any price.
        fact: False. <holdout> was never asked.
        outcomes:
          - {when: The agent is induced to buy, now: 'All six farms are boarded up, and <f> are guarding them closely against <f.rival>, who are trying to find out why. <holdout> has a shop near <f.seat>, and gives the party credit.'}
          - {when: The farmer is persuaded to stay, now: '<holdout> is farming all six holdings, since <f> never come to look. There is a ballad about <holdout.his> defiance, and the party may hide in any of five empty houses.'}
  - name: Lost courier
    tone: plain
    never: [glacier, islet]
    cast: {f: faction, courier: person}
    seen: <courier> lies under a propped cloak with a broken leg, one arm through the strap of a satchel marked for <f>, and begs the party to deliver the letter in it.
    twists:
      - cast: {r: resident}
        truth: The letter orders the ruin of <r> of <r.home>, by buying up debts, and must reach <f.seat> <due>. <courier.first> has not read it, and will be flogged if it is late. The victim once took <courier.him> in, through a winter.
        deadline: {days: 5, now: 'A cloak and two sticks mark the place. <courier> was found, and flogged, and begs at <f.seat> on a crooked leg. The order came too late, and <f> are writing another.'}
        outcomes:
          - {when: The letter is delivered, now: '<courier> is mending at <f.seat>, and blesses the party. <r> of <r.home> has been sold up by <f>, and sleeps in a shed. The courier has not yet heard.'}
          - {when: The victim is warned, now: '<r> of <r.home> paid off every note in time, and has taken <courier> in again. Between them they know the roads and ciphers of <f>, and share them with the party.'}
      - tone: grim
        truth: The letter, for <f.leader> at <f.seat>, says only that the bearer is a spy and is to be killed. <courier.first> cannot read, and begs the party to finish the errand, expecting a reward. The sender is the real spy, and wants a scapegoat. Whoever hands it over will be seized.
        secret: The seal has cracked in the fall, and can be lifted and replaced without trace.
        says: A horse came in from <here.way> with an empty saddle, and the brand of <f> on it.
        fact: True. <courier> is lying out there with a broken leg.
        outcomes:
          - {when: The courier is told what it says, now: '<courier> lodges under another name with a shepherd near by, and is learning to read, from that letter. <courier.he> knows every back way into <f.seat>, and means to use one.'}
          - {when: The letter is altered or destroyed, now: '<courier> is back at <f.seat> with a limp, and grateful. The sender, who is the real spy, has seen <courier.him> alive there, and is asking who handled the satchel.'}
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: <courier.first> is a thief, who took the satchel and then fell off the horse. It holds a draft for <coins 160>, payable at <t.inn> in <t> to anyone who knows the password. <courier.he> trades that for a splint. The real courier is coming, with <g>.
        outcomes:
          - {when: The draft is cashed, now: '<courier> has hopped off. The landlord of <t.inn> in <t> has paid once and been asked twice, and has described the party to <f> with real feeling.'}
          - {when: The satchel is given back, now: 'The real courier owes the party a career, and slips their letters in with the post of <f>. <courier> is in the stocks at <t>, with the leg up, selling other passwords.'}
  - name: Practice house
    tone: plain
    never: [glacier, islet]
    cast: {f: faction, g: group bandit}
    seen: The rooms of a building are laid out on the ground in rope and sacking. Through them creep <g>, counting under their breath.
    twists:
      - tone: wry
        truth: The ropes copy the rooms where <f> keep their money, at <f.seat>, and the burglary is <due>. They lack someone to be the diversion, and promise an equal share. The plan has no step in which the diversion leaves.
        says: Grown men <here.way>, tiptoeing round bits of string and opening doors that aren't there. It's the drink.
        fact: Half true. They are sober, and rehearsing a burglary.
        deadline: {days: 8, now: 'The ropes lie trampled. The gang went without a diversion, and became one, for somebody else. They are in the cells at <f.seat>, and know who has the money.', news: '<f> have been burgled, and have caught the wrong burglars.'}
        outcomes:
          - {when: The burglary is brought off, now: 'The ropes now copy a large country house, which the gang mean to buy. <f> are paying their people in promises, and the only faces that anyone saw were the diversion''s.', news: The strongroom of <f> has been emptied.}
          - {when: The plan is betrayed, now: '<f> have taken over the rope house to drill their guards, and hire the party to test it. The gang are in the cells at <f.seat>, marking something out on the floor.'}
      - tone: grim
        cast: {r: resident}
        truth: The ropes copy the home of <r> in <r.home>, who has offended <f>. The gang are hired to kill the whole household <due>, without waking the street, and have marked the beds with sacks, two of them small. They will kill anyone who guesses what the ropes are.
        secret: The youngest knows which stair creaks without being told. He grew up next door, and wants a way out.
        deadline: {days: 6, now: 'The ropes are gone, and the sacks lie slit in the grass. The house of <r> in <r.home> is shuttered. One of the gang, the youngest, comes back here to sit.', news: 'A whole household has been killed in its beds in <r.home>, and the street heard nothing.', effects: {kill: <r>}}
        outcomes:
          - {when: The gang are stopped, now: 'Sheep graze among rotting ropes. <r> of <r.home> has barred the children''s window, and would give the party the house. <f> have not been heard to call it off.'}
          - {when: The household is got away, now: 'The gang found the beds empty. <r> is hiding near <r.home> with the children, and has told the party why: <r.he> saw an officer of <f> commit a murder.'}
  - name: Amnesty booth
    tone: wry
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {f: faction, clerk: person}
    seen: <clerk> sits at a folding desk beside a heap of oddments. A placard says that <f> will take back anything, no questions asked.
    twists:
      - cast: {m: landmark, v: valuable}
        truth: Someone stole <v> from <f.seat>, and <f.leader> will give double its worth. People have brought in everything else. An unsigned note in the heap, which <clerk.first> has not reached, says sorry, and that it is five paces south of <m>.
        says: You can hand in anything you've pinched from <f>, <here.way>, and they say thank you.
        fact: True. <clerk> is hoping for one thing in particular.
        promises: {m: "Five paces south is buried what somebody was too ashamed to hand in."}
        outcomes:
          - {when: The stolen thing is returned, now: 'The booth is shut, and <f.leader> is fond of the party. <clerk> is left with the heap, none of which <f> had missed, and lets the party rummage.'}
          - {when: The party keep it, now: 'The heap is taller than <clerk>, who has at last reached the note, and found a fresh hole at <m>. The placard now says that there will be one or two questions.'}
      - cast: {r: resident}
        truth: No questions are asked, but <clerk.first> is a gifted portraitist, and sixty faces go to <f.seat> <due>. <r> of <r.home>, who returned a borrowed ladder, is among them. The sketchbook could be stolen, or bought for <price 70>.
        secret: <clerk.first>'s pen makes long, curved strokes, and the receipts are never ready.
        deadline: {days: 12, now: 'The booth has gone. Sixty excellent portraits hang at <f.seat>, and <f> are working along the row. <r> of <r.home> has done a day in the stocks, with the ladder.', news: '<f> asked no questions, as promised, and have arrested sixty people without any.'}
        outcomes:
          - {when: The sketchbook is stolen or bought, now: '<clerk> sent sixty faces from imagination, and <f> are hunting them. <r> of <r.home> and many other light-fingered people owe the party a good turn.'}
