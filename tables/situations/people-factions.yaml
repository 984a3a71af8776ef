situations:
  - name: Forgotten outpost
    tone: plain
    needs: [wild]
    never: [glacier]
    cast: {f: faction, keeper: person}
    seen: A hut flies the colours of <f>, patched until little of the original is left. <keeper> asks for a password.
    twists:
      - truth: <keeper.first> was told to wait here for orders nine years ago, and has logged everything that passed since. The log answers any three questions about <region>. <keeper.he> gives it to whoever brings a word, any word, from <f.leader> at <f.seat>.
        says: There's a ghost sentry <here.way>. Been at that hut since I was a girl.
        fact: <keeper> is alive, and has been forgotten by <f>.
      - tone: wry
        truth: <keeper.first> draws pay for a staff of nine, eight of them invented. An inspector from <f.seat> is due in two days. The party can have <coins 20> each to answer to the names, and must learn their own feuds and ailments from the reports.
        secret: One of the dusty bunks creaks. The inspector's clerk came ahead, counted heads, and is tied up under it.
  - name: Dead drop
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction}
    seen: A dead crow is nailed to a post. It is made of felt, and has a buttoned flap underneath.
    twists:
      - cast: {r: resident}
        truth: Inside are <coins 40> and a note from <f>, asking for the usual report on <r> of <r.home>. Their spy has died. Anyone who leaves a report finds the same sum each month, and what they write is believed and acted on.
        says: That crow on the post <here.way> has been dead three years and never rotted. Witchcraft.
        fact: It is made of felt, and spies leave messages in it.
      - tone: grim
        cast: {spy: person}
        truth: The note inside gives the day on which <f.leader> will next leave <f.seat> with only one companion. <spy>, a servant of <f>, left it for <f.rival>, and is watching from cover. <spy.first> wrote it to buy back a hostage child, and will kill, clumsily, to see it collected.
      - tone: wry
        cast: {m: landmark}
        truth: An agent of <f> and an agent of <f.rival> have been swapping harmless secrets here for years, to save effort. The latest note says that both are suspected, and proposes meeting at <m> to run away. It has lain uncollected for a week.
        secret: The crow's glass eye unscrews. Behind it is a list of both sides' passwords, good until midwinter.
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
      - tone: wry
        truth: <agent.first> is four names short of a quota, and has a pair of army boots for each who signs, promising to record them as dead by the weekend. <agent.he> keeps the promise. Anyone who later gives that name at <f.seat> finds it on a memorial.
        secret: The book has a column for next of kin, always filled in alike. <agent.first> collects <coins 50> a death.
  - name: Defector
    tone: plain
    never: [islet]
    cast: {f: faction, runner: person}
    seen: <runner> crouches by a small fire, unpicking the badge of <f> from a good coat.
    twists:
      - tone: grim
        cast: {t: settlement, g: group bandit}
        truth: <runner.first> kept their secrets, and has by heart the names of everyone whom they have had killed. <runner.he> wants only to reach <t> and say them aloud in the street. Half a day behind are <g>, hired to bring back the tongue.
        says: A thief's run off from <f>, and went <here.way>. There's hard men asking.
        fact: <runner> stole nothing, but knows too much.
      - tone: wry
        truth: The desertion is staged, so that <f.rival> will take <runner.first> in. It needs to look better. <runner.he> begs for a black eye, a noisy pursuit and a story spread in taverns. <f.leader>, at <f.seat>, will remember the service.
      - tone: wry
        truth: <runner.first> found the coat on a corpse, and has since been bowed to, shot at and handed a baby to name. <runner.he> will swap it for any other. Its wearer passes at <f.seat> for a returning envoy until someone asks for the report.
        secret: The hem crackles. The report is sewn inside, and shows that <f.leader>'s own secretary is paid by <f.rival>.
  - name: Survey party
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {f: faction, surveyor: person}
    seen: A line of red pegs runs dead straight across country, through a cottage. <surveyor> is knocking in another for <f>.
    twists:
      - tone: grim
        truth: The pegs mark a claim that becomes law if it stands for a month. Nine households lie on the wrong side, and will be turned out with winter coming. The last person to pull up a peg lost the hand. <surveyor.first> was born in that cottage, and cannot look at it. An appeal lies to <f.leader> at <f.seat>.
        says: There's red pegs going in <here.way>. <f> are making us a road.
        fact: They mark a claim to the land, and nine households will lose theirs.
      - tone: wry
        cast: {l: lair}
        truth: <surveyor.first> has orders to go straight, and has worked out that the line passes through <l.place>, home of <l.who>. The chain-bearers have worked it out too, and left. <surveyor.he> holds out the other end to anybody who passes, and has an excellent map of <region> to leave to them.
        secret: The compass needle follows <surveyor.first>'s new steel buckle. The true line misses the lair by two miles.
  - name: Buried cache
    tone: grim
    never: [wet, glacier, desert, salt-flat, islet]
    cast: {f: faction}
    seen: Six graves lie in a neat row, their boards all cut by one hand on one day. No flowers have been left.
    twists:
      - cast: {t: settlement}
        truth: <f> have buried twenty spears, a month's biscuit and a plan of <t>, with three doors marked for burning. One is that of <t.ruler>. A paid watcher checks the graves weekly and reports to <f.seat>.
        says: Six strangers died of plague <here.way> in one night. Keep off the graves.
        fact: The coffins hold weapons belonging to <f>.
      - cast: {d: dungeon}
        truth: An officer of <f> means to rob <d>, against orders. These graves hold rope, oil, boots and tools worth <coins 150>, and a description of <d.prize>.
        secret: The fourth grave has sunk. It holds the man who dug the others, with an employer's knife in his back.
  - name: Parley table
    tone: plain
    where: [open, high]
    never: [islet]
    cast: {f: faction, envoy: person}
    seen: A long table stands in the open with a line painted across it. <envoy> sits at one end, for <f>.
    twists:
      - tone: wry
        cast: {m: landmark}
        truth: <envoy.first> has waited six days for <f.rival>, and on the seventh must go home and report an insult. The other envoy is waiting at <m>, through a copying error, with the same orders. Whoever brings them together will be named in the treaty, and welcome on both sides.
        says: <f> are making peace with their enemies <here.way>. I saw the table go by.
        fact: Half true. <envoy> is waiting at the wrong place, or the other side is.
      - tone: grim
        cast: {g: group bandit}
        truth: The talks with <f.rival> are tomorrow, and <envoy.first> asks travellers to stay as neutral witnesses. Under the turf lie <g>, hired by <envoy.first> to kill the guests at the first toast. The witnesses are to be blamed.
        secret: Hollow reeds stick out of the ground round the table. <f.leader> gave no such order. The envoy's son died in the last truce.
      - tone: wry
        truth: Terms with <f.rival> are agreed, but neither side will sign second, or first. <envoy.first> has been here a year and wants to see <envoy.his> children. Any workable trick earns a letter that opens doors at <f.seat>.
  - name: Pigeon loft
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction, keeper: person}
    seen: A wicker tower on stilts is white with droppings. Its pigeons wear the rings of <f>, and <keeper> knows them all by name.
    twists:
      - tone: grim
        truth: A bird reaches <f.seat> in an hour, and <keeper.first> sends private messages for <price 10>. Yesterday one brought an order to wring every neck and burn the loft. <keeper.he> has done six, and had to stop. Without the birds, no warning can reach <f.leader> from this side.
        secret: The order is in violet ink, unlike every other on the spike. It was forged by <f.rival>.
      - cast: {b: great-lair}
        truth: No bird sent over <b.place> has arrived since spring, and <keeper.first> blames <b.who>. The last bird carried word of a sickness, and the answer is desperately needed from <f.seat>. <keeper.first> has one pigeon left, and will give it, with the use of the loft, to anyone who walks the letter there.
        says: The pigeon keeper <here.way> has been eating the birds. No letter's gone since spring.
        fact: They are being taken by <b.who>.
  - name: Safe house
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction, host: person she}
    seen: A lone cottage has one old woman, one cow and stabling for twelve. <host> asks, carefully, whether the party have come about the wool.
    twists:
      - tone: wry
        truth: The house belongs to <f>. Anyone who says yes gets a bath, fresh horses and a sealed packet for <f.seat>. The real couriers arrive an hour later, and will want their horses.
        says: There's an old woman <here.way> so fond of wool that she'll give you a horse for mentioning it.
        fact: Half true. <host> takes callers for agents of <f>.
      - tone: grim
        cast: {g: group bandit}
        truth: It was a refuge for <f> until last week. Now <g>, paid by <f.rival>, wait in the loft for whoever gives the countersign. They have <host.first>'s grandson up there. Four have been killed so far, and she has had to scrub the floor after each.
        secret: She is knitting with no wool on the needles, and dust sifts down from the ceiling.
  - name: Tribute cart
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {f: faction, carter: person}
    seen: An ox cart under the seal of <f> stands with a wheel off. <carter> sits on the load with a crossbow, grey from lack of sleep.
    twists:
      - tone: grim
        truth: It holds what thirty hungry farms have scraped together for them, <coins 350> in small coin and bacon. The guards left to fetch a wheel four days ago. Each night the farmers' children come and stand a little closer. If it does not reach <f.seat> whole, <carter.first> will be hanged as the thief.
        says: All we paid to <f> is sitting on a broken cart <here.way>, with nobody guarding it.
        fact: <carter> is, and will shoot.
      - tone: wry
        cast: {m: landmark}
        truth: The chests hold gravel. <carter.first> buried the <coins 260> eight paces east of <m>, broke the wheel, and has been waiting ever since to be robbed. <carter.he> insults the party, mentions the gold often and drops the crossbow.
        secret: <carter.first> has blistered palms, and a pencil sketch of <m.name> tucked in <carter.his> hatband.
        promises: {m: "Eight paces east, under fresh earth, is <coins 260> of tribute."}
  - name: Night vigil
    tone: plain
    never: [glacier, desert, salt-flat, tundra, islet]
    cast: {f: faction, novice: person}
    seen: <novice> kneels in a ring of nine lamps, guarding a shrouded body. The shroud bears the sign of <f>.
    twists:
      - tone: grim
        truth: The dead man was <novice.first>'s sponsor, and must be watched for three nights before <novice.he> can take his place. On each of the first two he sat up and named his poisoner, a steward at <f.seat>. A novice's word is worth nothing. <novice.he> begs the party to stay and hear the third, and swear to it before <f.leader>. The steward has sent someone to burn the body.
        says: There's a corpse laid out <here.way> that talks after midnight, and one poor youngster sitting up with it.
        fact: True. <novice> needs others to hear what it says.
      - cast: {g: group wild dog}
        truth: <novice.first> is admitted if the body is unmarked at dawn, and may neither rise nor ask for help. The oil will fail at midnight, and <g> are waiting for the dark. The body is the examiner, alive, who will make any stranger welcome at <f.seat> who stays unasked.
      - tone: grim
        cast: {r: resident}
        truth: <novice.first> killed this man on an officer's orders, as the price of joining, and has not been able to get up since. The next name on the list is <r> of <r.home>. <novice.he> gives up the list to anyone who will carry a warning. The officer comes at dawn to see the face.
  - name: Exile's hut
    tone: plain
    needs: [wild]
    never: [glacier, islet]
    cast: {f: faction, exile: person}
    seen: A hovel has a fine carpet, rotting on its earth floor. <exile> receives visitors from the only chair, and one old servant stands behind it.
    twists:
      - tone: wry
        truth: <exile.first> once claimed the leadership of <f>, lost to <f.leader>, and kept the seal. <exile.he> offers grand titles for carrying letters to three old friends at <f.seat>. Two will be delighted. The third will call the guard.
        secret: The servant's hands are soft and inky. He reports every visitor to <f.leader>, and can be outbid for <price 20>.
        says: The rightful head of <f> lives in a shed <here.way>. You have to bow, but there's sherry.
        fact: Half true. <exile> claimed the place and lost.
      - tone: grim
        cast: {d: dungeon}
        truth: <exile.first> was cast out by <f> for leading six of them to their deaths at <d>, and hopes to buy a pardon with <d.prize>. <exile.he> remembers the first three rooms exactly, and which of the six was still calling when <exile.he> shut the door. <exile.he> will not go inside again.
  - name: Soup kitchen
    tone: grim
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {f: faction, cook: person}
    seen: Thirty ragged people queue at a cauldron under the banner of <f>. <cook> has a word with each before ladling.
    twists:
      - cast: {t: settlement}
        truth: The price of a bowl is one fact about somebody in <t>. <cook.first> sends the best to <f.seat>, and sells the rest at <price 10> each. The queue ran out of facts long ago, and is starving. A midwife is to hang for one that they made up.
        says: <f> give out soup <here.way>, and ask nothing for it.
        fact: <cook> asks for information, and the hungry invent it.
      - truth: The money from <f.seat> stopped in spring, and <cook.first> has sold <cook.his> own bed to keep the pot full. There is barley for three days. <cook.he> asks the party to find out why. A steward there is keeping it, and has written that the hungry have all moved on.
  - name: Two sentries
    tone: grim
    where: [high]
    never: [islet]
    cast: {f: faction, one: person, other: person}
    seen: Two flagpoles share a bare summit, with twelve graves between them. <one> holds it for <f> and <other> for <f.rival>. There is one cooking pot.
    twists:
      - truth: They are all that is left of both detachments, and kept each other alive through the bad season. Reinforcements for both sides arrive in five days, and each will hang for not having killed the other. They beg someone to report at <f.seat> that all fourteen died and the hill's spring is dry. Otherwise they have agreed to draw straws.
        says: Fourteen went up to fight for that hill <here.way>, and all were killed. It's their ghosts that light the fire.
        fact: Two are alive. <one> and the last enemy have made their own peace.
      - cast: {l: lair}
        truth: The twelve died on one night, back to back, against <l>. The two survivors have watched the place since, and know its numbers and hours. Their masters have each been told of a massacre by the other, and are arming. Only proof of the real killers, taken to <f.seat>, would stop it.
        secret: <other.first> will not look at the graves. <other.he> was on watch, saw them coming, and hid.
  - name: Foster child
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {f: faction, nurse: person she}
    seen: A child of seven herds goats in very good shoes. <nurse> never lets her get further off than a thrown stone.
    twists:
      - cast: {g: group bandit, t: settlement}
        truth: The girl is the hidden heir of <f.leader>, of <f>. A pedlar looked at her too long last week, and <g> in the pay of <f.rival> will come in two days. <nurse.first> has nobody to get them to <t>. Whoever does will have the lifelong trust of the girl, who will one day lead.
        says: That goat girl <here.way> is some priest's by-blow. She gets a parcel every month.
        fact: <nurse> is hiding the heir of <f.leader>.
      - tone: grim
        truth: She is a pledge, given to <f> by <f.rival> to keep a truce, and the truce is broken. <nurse.first> has had the order to kill her for nine days. She needs a small grave dug and a stranger to swear to it at <f.seat>. They will want to see hair, and a finger.
      - tone: wry
        truth: <f> keep <nurse.first> in comfort to raise an important orphan, who died of croup years ago. This is her own child. Now they have sent for the girl, and she needs somebody to teach the child to be unbearable before they reach <f.seat>.
        secret: Nurse and girl have the same crooked little finger. The girl knows, and badly wants to go.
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
      - truth: <printer.first> forges letters of passage from <f>, at <price 35> each. They work everywhere except <f.seat>, where the seal was changed last month. A wax impression of the new one would buy the party any three documents they care to dictate.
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
      - tone: wry
        cast: {l: lair talks}
        truth: It holds six peacocks, a gift from <f.leader> to <l>, with a proposal of alliance. The guards dare go no closer, and will sign anything that says it was delivered. <f.rival> would love to see the letter.
        says: There's a wagon <here.way> with a woman screaming in it, day and night, and soldiers just standing there.
        fact: False. The screams are peacocks, sent as a gift by <f>.
      - tone: grim
        truth: The wagon is a decoy, meant to draw <f.rival> while the real cargo goes to <f.seat> by mule. The guards were not told, and mean to die for it. The attack comes tomorrow. They are mostly boys, and ask the party to take their letters home.
        secret: The wheels barely dent the ground. Shown that it is empty, the guards will change employer on the spot.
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
      - cast: {r: resident}
        truth: <watcher.first> was posted by <f> to catch <r> of <r.home> meeting <f.rival>, and in a year has seen nothing. <watcher.he> cannot go home until it happens. <watcher.he> will leave the boulder, which is portable, to anyone who arranges a meeting, however innocent.
  - name: Foundation pit
    tone: grim
    never: [wet, glacier, desert, salt-flat, islet]
    cast: {f: faction, builder: person}
    seen: A half-built tower for <f> has fallen three times, and lies in three heaps. <builder> has left a niche in the new footing, four feet high.
    twists:
      - truth: The masons say that it will not stand without a child in the wall, and have bought one. She carries their water, and is being very well fed. The stone goes in at the new moon. <builder.first> dares not cross twenty men, and whispers to strangers where she sleeps. An order from <f.leader> at <f.seat> would also stop it.
        secret: The grass is greener along one side of the footing. A buried spring undermines it, and a day's draining would end the matter.
        says: That tower <here.way> won't stay up. The masons have been round the poorhouse, measuring.
        fact: True. <builder>'s men mean to wall up a child.
      - cast: {l: lair}
        truth: The tower is meant to watch <l>, who come by night whenever the hammering carries to them, and have brought the scaffolds down with men on them. The niche is where <builder.first> now sleeps, behind an iron door. The masons are locked out of it, and may not leave until the work is done.
        secret: The first heap has been dug at. Under it are the paymaster and <coins 100>, which <builder.first> has reported stolen.
  - name: Schism
    tone: plain
    cast: {f: faction, elder: person}
    seen: Seven people are camped under the badge of <f>, hung upside down. <elder> comes out to meet strangers, empty-handed.
    twists:
      - tone: wry
        truth: They walked out over the wording of a toast, and took the founder's cup with them. They are cold and would like to be asked back. <f.leader>, at <f.seat>, badly wants the cup, and would rather not have the seven.
        says: <f> have split, and the true ones are gathering an army <here.way>.
        fact: Half true. <elder> has six followers.
      - tone: grim
        cast: {t: settlement, g: group bandit}
        truth: They left on finding that an officer of <f> had a family in <t> burned out over a debt. They have his written order, and want it put before <t.ruler>. He has hired <g> to watch the way. They were nine when they set out.
        secret: One of the seven has burn-scarred hands and never speaks. He lit the fire, and would testify if asked kindly.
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
      - cast: {t: settlement}
        truth: The occupant is alive, a senior member of <f> being got past <f.rival>. The bearers fled when he coughed. <steward.first> begs for carriage to <t>, mentioning none of this. The occupant will not forget who bore him. There will be one search on the way.
        secret: <steward.first> cooks two dinners, and a row of small holes has been bored in the coffin.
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
        truth: An agent of <f> is buying the land with their funds, and has hired <g> to hurry things along. The well has been fouled and the dog shot. The fifth family did not sell, and are in their own cellar. <f.leader>, at <f.seat>, knows nothing of it.
        secret: Each bought farm has a small, square test pit. The agent has found silver, and told no one.
      - tone: wry
        truth: <holdout.first> is longing to sell, but the agent of <f> who was buying stopped at five, and now there is nobody to share a plough with. The plough and both oxen go to anyone who can persuade him, at <f.seat>, that <f.rival> are interested.
        says: There's one brave soul <here.way> who won't sell to <f> at any price.
        fact: False. <holdout> was never asked.
  - name: Lost courier
    tone: plain
    never: [glacier, islet]
    cast: {f: faction, courier: person}
    seen: <courier> lies under a propped cloak with a broken leg, one arm through the strap of a satchel marked for <f>.
    twists:
      - cast: {r: resident}
        truth: The letter orders the ruin of <r> of <r.home>, by buying up debts, and must reach <f.seat> in three days. <courier.first> has not read it, and will be flogged if it is late. The victim once took <courier.him> in, through a winter.
      - tone: grim
        truth: The letter, for <f.leader> at <f.seat>, says only that the bearer is a spy and is to be killed. <courier.first> cannot read, and begs the party to finish the errand, since the sender promised that the bearer would get something on arrival.
        secret: The seal has cracked in the fall, and can be lifted and replaced without trace.
        says: A horse came in from <here.way> with an empty saddle, and the brand of <f> on it.
        fact: True. <courier> is lying out there with a broken leg.
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: <courier.first> is a thief, who took the satchel and then fell off the horse. It holds a draft for <coins 160>, payable at <t.inn> in <t> to anyone who knows the password. <courier.he> trades that for a splint. The real courier is coming, with <g>.
  - name: Practice house
    tone: plain
    never: [glacier, islet]
    cast: {f: faction, g: group bandit}
    seen: The rooms of a building are laid out on the ground in rope and sacking. Through them creep <g>, counting under their breath.
    twists:
      - tone: wry
        truth: The ropes copy the rooms where <f> keep their money, at <f.seat>, and the burglary is in eight days. They lack someone to be the diversion, and promise an equal share. The plan has no step in which the diversion leaves.
        says: Grown men <here.way>, tiptoeing round bits of string and opening doors that aren't there. It's the drink.
        fact: Half true. They are sober, and rehearsing a burglary.
      - tone: grim
        cast: {r: resident}
        truth: The ropes copy the home of <r> in <r.home>, who has offended <f>. The gang are hired to kill everyone in it without waking the street, and have marked the beds with sacks, two of them small. They cannot afford witnesses.
        secret: The youngest knows which stair creaks without being told. He grew up next door, and wants a way out.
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
      - cast: {r: resident}
        truth: No questions are asked, but <clerk.first> is a gifted portraitist, and sixty faces go to <f.seat> on the first of the month. <r> of <r.home>, who returned a borrowed ladder, is among them. The sketchbook could be stolen, or bought for <price 70>.
        secret: <clerk.first>'s pen makes long, curved strokes, and the receipts are never ready.
