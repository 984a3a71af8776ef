situations:
  - name: Toll bar
    tone: wry
    needs: [road]
    never: [glacier]
    cast: {keeper: person}
    seen: A pole bars the road beside a sentry box. The tariff is charged by the leg, and <keeper> counts aloud.
    twists:
      - cast: {t: settlement}
        truth: It is <price 1> a leg, and people cross on each other's backs. The toll was abolished six years ago, but <keeper.first> was never told and has saved every coin for collection. There is <coins 380> under the floor. <keeper.he> would like an escort to hand it in at <t>.
        says: Hop, when you get to the toll <here.way>. It's half price.
        fact: True. <keeper> charges by the leg.
        outcomes:
          - {when: The takings are handed in, now: 'Nobody in <t> could account for the money, so the toll has been reinstated. <keeper> has a new hat, and counts the party as having one leg between them.', news: An abolished toll has been brought back.}
          - {when: The keeper is told that the toll is abolished, now: 'The pole is up. <keeper> is refunding six years of tolls from memory, by the leg, and can tell the party who has used this road on any day.'}
      - cast: {g: group bandit}
        truth: The toll is only <price 1> a party, but <keeper.first> watches which purse it comes from. A kettle hung on the pole tells <g>, a mile on, that the travellers are worth stopping. They have threatened to burn the box with <keeper.him> in it.
        secret: The kettle has no bottom. Hung upside down, it means soldiers, and the gang will flee without their <coins 110>.
        outcomes:
          - {when: The gang are got rid of, now: '<keeper> has bought a kettle with a bottom, and makes the party tea at the toll bar. <keeper.he> still cannot help pricing every purse that passes, and will share the figures.'}
          - {when: The keeper is turned in, now: 'A new keeper has the toll bar, and has hung up a kettle that he found there. The gang are worn out with robbing paupers, and want to know who did it.'}
      - cast: {l: lair talks}
        truth: One of <l> went through last month without paying, and <keeper.first> has had it stopped from <keeper.his> wages. It is the principle. Whoever collects the <coins 2> may use the road free for life and have the lost property, worth <coins 40>.
        outcomes:
          - {when: The toll is collected and signed for, now: 'The receipt is framed in the sentry box, and <keeper> salutes the party through. Having paid, <l.who> feel entitled to use the road a good deal more.'}
          - {when: The party pays it and forges the signature, now: '<keeper> has compared the signature with the messenger''s footprint, and is not satisfied. The party pass free, but are asked each time to go through their story again.'}
  - name: Road menders
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {ganger: person}
    seen: Six labourers stand round a hole in the road, leaning on their shovels. Nobody is digging.
    twists:
      - tone: wry
        truth: <ganger> digs it out each night, and charges <price 5> to lift carts from it by day. A wheelwright pays commission. The carriers have clubbed together <coins 75> for anyone who can get it filled and keep it so for a week.
        says: They've been mending the road <here.way> for nine years. Terrible ground, they say.
        fact: The ground is fine. <ganger> maintains the hole.
        outcomes:
          - {when: The hole is filled and stays so, now: 'The road is smooth, and carriers give the party lifts. <ganger> and the six now sit by a ford further on, which is getting deeper.'}
          - {when: The road menders are bought over, now: 'The hole is still there, but <ganger> keeps a plank for the party and their friends. For <price 5> any cart that they name will spend a whole day in it.'}
      - tone: wondrous
        cast: {t: settlement, a: age}
        truth: They have struck a mosaic laid by <a>, showing a feast. Its pictured lamps give real light, and its guests have turned their heads to look up. Orders from <t> are to smash it <due>. <ganger> cannot bear to, and only <t.ruler> can order a bend in the road.
        secret: One guest holds out a dish. Under that tile is a jar holding <coins 170>, and a cup of wine, still cold.
        deadline: {days: 6, now: 'The old pavement is road metal now. At night the ruts glimmer for a mile, and here and there a tiny stone eye follows the traveller. <ganger> has kept one lamp.'}
        outcomes:
          - {when: The road is bent round the pavement, now: 'The road curves past a shining pavement, which <ganger> sweeps. The guests pictured at its feast have moved up to leave a space. One person a night may sleep in it, and wakes fed.', news: The road from <t.name> has been bent round a wonder.}
          - {when: The pavement is covered over again, now: 'The road runs straight over a bed of clean sand. Snow will not lie there, and on still nights cups ring underfoot. <ganger> knows which slab lifts, and will show only the party.'}
  - name: Shut inn
    tone: grim
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {left: person she kin, right: person he kin}
    seen: An alehouse has its sign taken down and its lamps lit. <left> begs travellers to keep going. Behind her, her husband <right.first> calls out that there is plenty of room.
    twists:
      - cast: {t: settlement}
        truth: <right.first> smothers one guest in ten, for the purse, and she has sworn on their children never to tell. All she can do is drive custom away. Anyone who sleeps in the best bed must <save dex> or be pinned as the canopy comes down, for <damage 1d6> a round. Kin of the missing have been asking at <t.inn> in <t>.
        secret: The bedposts are threaded like screws, and greased. Nine saddles are stacked in the loft, with <coins 120> among them.
        says: Don't stop at the alehouse <here.way>. He's a lovely man, but the wife's a spiteful shrew.
        fact: Half true. <left> is saving lives.
        outcomes:
          - {when: The landlord is brought to justice, now: '<left> keeps the alehouse, now that her husband <right.first> has hanged for murder, and has burned the best bed. The families of the dead ask her daily how long she knew.', news: An innkeeper has been hanged for smothering his guests., effects: {kill: <right>}}
          - {when: The wife and children are got away, now: '<left> and her children are safe in <t>, where she still keeps her oath. Her husband <right.first>, who smothers guests, has put the sign back up. With nobody to warn them off, the house is full.'}
      - cast: {r: resident}
        truth: <right.first> is a ghost, four years dead, and does not know it. He is a good host, but guests who accept his bed wake a year older. He would go if told so by the friend who dug his grave, <r> of <r.home>. <left.first> cannot bear to lose him, and has let three lodgers grow old sooner than send word.
        secret: He never crosses the threshold, and the mugs he carries have frost on them.
        outcomes:
          - {when: His friend tells him that he is dead, now: 'The ghost of <right.first> put down his tray and walked out. <left> keeps the alehouse alone, and the beds are safe. Three old strangers live there at her charge, and do not speak to her.'}
          - {when: The inn is shut for good, now: 'The alehouse is boarded up, with <left> inside by her own wish. Lamplight shows at the cracks, and a man''s voice offers rooms. Each time she comes to the shutter, she is older.'}
  - name: Turned signpost
    tone: wry
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {local: person}
    seen: A fingerpost stands in a well-greased socket. <local> sits close by, shelling peas and asking travellers where they are bound.
    twists:
      - cast: {l: lair man-eater}
        truth: <local.first> turns it to send bailiffs, recruiters and rude people down a track towards <l>. Polite ones are put right. <local.he> has just misjudged a doctor, who was only tired, and would like him fetched back. He walks slowly, and will get there <due>.
        secret: Seventeen notches are cut behind the post. The victims' kin have posted <coins 200> for an explanation.
        deadline: {days: 2, now: 'A doctor''s bag hangs on the fingerpost. <local> feels badly about it, and now gives everyone a second chance to say good morning, and treats ailments out of the bag.'}
        outcomes:
          - {when: The doctor is fetched back, now: 'The doctor never knew his danger, and was rude about the delay. <local> still works the fingerpost, and will send anyone who is following the party down the track to <l.place>.'}
          - {when: The victims' kin are told, now: 'The fingerpost is set in mortar, and <local> has been pointed down the track. The district has since filled up with bailiffs and recruiters, and holds the party responsible.'}
      - cast: {t: settlement}
        truth: Its arms all lead, eventually, past <local.first>'s sister's pie stall. The detour wastes half a day. The traders of <t> want the post set in mortar, and the sister offers free pies for life to anyone who loses the mortar. They are extraordinary pies.
        says: The road's bewitched <here.way>. I went by the same signpost three times and put on half a stone.
        fact: No witchcraft. <local> steers travellers to a pie stall.
        outcomes:
          - {when: The post is set in mortar, now: 'The fingerpost points straight to <t>, and the journey is half a day shorter. Everyone still goes by the pie stall. <local>''s sister serves the party last, from the bottom shelf.'}
          - {when: The mortar is lost, now: 'The fingerpost spins sweetly, and the party eat free pies for life. <local> will keep any pursuer going round for a day. The traders of <t> have sent for more mortar.'}
  - name: Black carriage
    tone: grim
    needs: [road]
    never: [glacier, desert, salt-flat, tundra]
    cast: {lady: person she, lord: person he}
    seen: A carriage stands by the road with its doors screwed shut and its horses dead in the traces. <lord> sits on the box. A woman's gloved hand rests on the sill.
    twists:
      - cast: {r: resident}
        truth: His sister, <lady.first>, was cursed on their travels, and whatever she looks at for an hour dies. She wears a hood by her own wish, but it slipped and the horses died. <r> of <r.home> has heard that a day spent looking in a mirror will cure her or kill her, at even odds. Her brother has forbidden her to try it. She asks the party, quietly, for a mirror.
        says: Go wide of the carriage <here.way>. The grass is dead on one side of it, in the shape of the window.
        fact: True. <lady.first>, the woman inside, is cursed with a gaze that kills.
        outcomes:
          - {when: The mirror cures her, now: 'The carriage doors are off. <lady.first> sits on the step and looks at one thing after another, for hours. Her brother <lord> has not forgiven the risk, but she will stand surety for the party in any court.'}
          - {when: The mirror kills her, now: 'The carriage is the tomb of <lady.first>, and her brother <lord> still sits on the box. The mirror lies inside, face down, with her look in it. Whatever it reflects for an hour dies.', effects: {kill: <lady>}}
      - cast: {t: settlement}
        truth: He drove the horses to death to get <lady>, his ward, to a wedding at <t> before she comes of age, <due>. The groom has promised him her fortune. He asks for the party's animals, and says that she is mad. She is drugged, and can only tap. If she is still unmarried on that day, she inherits a great house, and will reward her rescuers.
        secret: A scrap of petticoat has been pushed through the floor. On it, in blood, are her birthday and the words NOT WILLING.
        deadline: {days: 3, now: 'The carriage stands empty among horses'' bones. <lord> has his ward''s fortune, and <lady> is married and kept in an upper room at <t>. Passers-by hear tapping.', news: 'An heiress has been carried to her wedding at <t.name>, too ill to stand.'}
        outcomes:
          - {when: She comes of age unmarried, now: '<lady> is mistress of her house, and lends the party horses, money and her name. She has left the carriage here, with the screws in it, and will not say where <lord> is.'}
          - {when: Her guardian is killed, now: '<lord> is buried with his horses. <lady> is free, but the man whom she was to marry has bought up her guardian''s debts, and is calling the party murderers.', effects: {kill: <lord>}}
  - name: Weighing house
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {weigher: person, g: group soldier}
    seen: A beam scale big enough for a wagon overhangs the road. <weigher> weighs every load for duty, backed by <g>.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: Duty is <price 2> for each heavy item, and everything here is heavy. The weights are hollow. The carters long to see one carried off and sawn in half before <t.ruler> in <t>. It is marked fifty pounds and weighs thirty.
        says: It's the air <here.way>. I weigh twelve stone at home and twenty at the customs house.
        fact: It is the weights, which <weigher> has had hollowed.
        outcomes:
          - {when: A weight is sawn open before the ruler, now: 'The scale has honest weights, and everyone feels better. <weigher> is employed as one of them. Carters take the party''s baggage free.', news: The weights at the customs house were hollow.}
          - {when: The party takes a cut to keep quiet, now: 'The party''s goods now weigh nothing at all, and <weigher> has twice had to pay them duty. The carters have noticed, and pass very close on narrow roads.'}
      - cast: {r: person, home: settlement}
        truth: <weigher.first> is honest, and troubled. One hay cart goes towards <home> every week about nine stone heavier than its hay. Its papers forbid a search. <weigher.he> asks the party to follow it and report, and will act on whatever <weigher.he> is told. The extra weight is a runaway serf each week, for whom <r> finds work.
        outcomes:
          - {when: The weigher is told that it is only hay, now: '<weigher> waves one hay cart through each week, and has stopped reading the beam for it. <r> will hide the party in <home>, or send them out under the hay.'}
          - {when: The runaways are reported, now: 'A hay cart stands impounded by the scale, full of spear holes. <weigher> has been commended, and is sick at heart. <r> has three runaways in a loft, and no way to move them.', news: Runaway serfs have been found in a hay cart.}
  - name: Post house
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {ostler: person}
    seen: A stable for twelve stands by the road with one horse in it. <ostler> sits by a mound of mailbags.
    twists:
      - cast: {t: settlement, r: resident}
        truth: The riders quit in spring, unpaid. Whoever carries the five bags to <t> may keep the horse. The top letter tells <r> of <r.home> of a legacy of <coins 500>, forfeit unless claimed within <due.left>.
        says: Nobody's written to me since spring. The post used to come by way of the stable <here.way>.
        fact: The letters are all there. <ostler> has no riders.
        deadline: {days: 6, now: 'The mailbags have grown mould, and <r>''s legacy has gone to a cousin. <ostler> still holds the letter that told of it, and fears being blamed.'}
        outcomes:
          - {when: The mail is delivered in time, now: '<r> has put part of the legacy into the post house, and the stable is full again. <ostler> sends the party''s letters free, and lends them fresh horses.', news: The post is running again.}
          - {when: Only the one letter is delivered, now: '<r> is rich, and grateful. <ostler> has begun opening the other letters to find which are urgent, and has been threatened by someone in <t> whose secret was in one.'}
      - tone: wry
        cast: {l: lair}
        truth: Nine riders have taken the short cut past <l.place>, to earn a bonus for speed, and the horses have not come back. <ostler.first> blames <l.who>, and pays <coins 25> for each saddle or satchel recovered.
        secret: <ostler.first> has a drawer of farewell notes. The riders sold the horses and left, and <ostler.he> took a cut.
        outcomes:
          - {when: The ostler's swindle is exposed, now: '<ostler> now rides the whole post alone, on the one horse, by order. <ostler.he> will carry anything for the party that involves sitting somewhere else for a while.'}
          - {when: The short cut is cleared, now: 'The short cut past <l.place> is perfectly safe, and riders go on vanishing along it. <ostler> has a new waistcoat, and is trying out a story about a bog.', effects: {clear: <l>}}
      - tone: wry
        cast: {g: group bandit}
        truth: The real ostler is in one of the bags, gagged. <ostler.first> and <g> in the hayloft are waiting for the next rider, who carries <coins 200>. They would like the party to move along, and will even give them the horse.
        secret: The horse's collar is on upside down, and the mailbags shift now and then.
        outcomes:
          - {when: The robbers are taken, now: 'The real ostler is out of the bag, with a postmark on one ear. The party may change horses here for nothing, and the riders bring them news from both ends of the road.'}
          - {when: The rider is warned off, now: 'No rider stops here now. <ostler> and the gang waited so long that they began delivering the mail, to keep up appearances, and are thought the best service in years.'}
  - name: Pedlar's pack
    tone: wry
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {pedlar: person}
    seen: A pack the size of a wardrobe lies in the ditch, with two legs sticking out. <pedlar> wishes the party good day from underneath.
    twists:
      - cast: {t: settlement}
        truth: <pedlar.first> is unhurt but finished with the trade. The pack <term heavy> holds <coins 160> of ribbons, pans and needles, and is for sale at <price 60>, with the list of customers. One, in <t>, has a standing order for rat poison, and has just married a fourth husband.
        outcomes:
          - {when: The party buys the round, now: '<pedlar> has built a hut on the spot, and is slowly straightening. Customers come here to complain of the new people, and <pedlar.he> passes on their orders and their gossip.'}
          - {when: The fourth husband is warned, now: '<pedlar> is back under the pack, with a large, nervous man from <t> to lift the other end. The man''s wife has placed a fresh order, and asked where the party dines.'}
      - cast: {g: group bandit}
        truth: Lifting it takes two people and both hands, which is when <g> break cover. <pedlar.first> lies in a padded hollow, and gets a tenth. <pedlar.he> has been left out in the rain too often, and may whisper a warning to anyone kind.
        secret: The legs are crossed at the ankle, and there is a half-eaten pie within reach.
        says: There's a poor pedlar <here.way> with no luck at all. Same ditch, three weeks running.
        fact: <pedlar> is bait for an ambush.
        outcomes:
          - {when: The ambushers are beaten, now: '<pedlar> has gone into honest trade with the pack, and has really fallen in the ditch twice. Nobody stops. <pedlar.he> knows every ambush on this road, and tells the party.'}
          - {when: The pedlar changes sides, now: '<pedlar> lies under the pack as before, but it is the watch who hide in the hedge, to catch anyone who tries to rob the helpless. The party get a tenth.'}
  - name: Backward walker
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {walker: person}
    seen: <walker> is going along the road backwards, with a mirror on a stick, and has not slept for days. A second set of footprints keeps appearing in the dust.
    twists:
      - tone: wondrous
        cast: {t: settlement, g: group bandit}
        truth: <walker.first> went down among the dead and bargained for a daughter, who will be flesh again if she reaches <t> without once losing sight of <walker.his> face. She cannot yet be seen, but the grass bends, and birds have begun to fly round her. Her murderers, <g>, fear that she will name them, and wait ahead to put a sack over <walker.his> head. <walker.he> cannot look round, or fight, or stop.
        secret: The small footprints are deeper each mile. She can already whisper, to an ear held low, where the ambush is.
        says: There's someone <here.way> walking backwards, and singing a nursery song to nobody.
        fact: True. <walker> is leading a dead child home.
        outcomes:
          - {when: The daughter reaches home, now: 'Two lines of footprints run down the road, and flowers have come up in the smaller. In <t>, <walker>''s daughter will answer one question for the party, from what she heard among the dead.', news: A dead girl has walked in at the gate of <t.name>.}
          - {when: The walker is persuaded to let her go, now: 'The mirror on its stick is planted by the road, where <walker> turned round. A child can be seen in it, a long way off, and she will carry one message to the dead.'}
      - tone: grim
        cast: {r: resident}
        truth: <walker.first> stole a ring from a grave, and its dead owner follows, invisible, nine paces off. It gains ground only while nobody watches its footprints, and leaves if given the ring. <r> of <r.home> bought the ring in good faith, and would sell it for <price 45>. If the ghost catches up, it does <damage 3d6> and takes a finger.
        outcomes:
          - {when: The ring is given back, now: 'The footprints have turned round and gone. <walker> lives by the road, in a corner between two walls, and is the best sentry that the party could hire. <walker.he> will not touch grave goods.'}
          - {when: The follower is penned and watched, now: 'Two footprints stand in a ring of stakes. <walker> and a hired boy stare at them in turns, since the ghost that stands in them moves when unwatched. The boy''s wages are running out.'}
  - name: Abandoned coach
    tone: wry
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {passenger: person she}
    seen: A coach stands off the road with no horses and no driver. <passenger> sits inside, upright, waiting for someone to open the door.
    twists:
      - cast: {t: settlement}
        truth: Her servants left two days ago with the horses, after thirty years of her. She has never opened a door and will not begin. She pays <coins 120> for conveyance to <t>, less <coins 5> for each impertinence, and keeps count.
        says: There's a duchess in a ditch <here.way>. I offered her some water and she sent it back.
        fact: True. <passenger>'s servants have abandoned her.
        outcomes:
          - {when: She is conveyed to town, now: 'Hens live in the coach. <passenger> is installed in <t>, where she abuses the party to all the best people, which amounts to an introduction.'}
          - {when: She is made to open the door herself, now: '<passenger> has discovered doors, and gone on to kettles. She keeps the coach as a tea house, where travellers are told what is wrong with them, accurately.'}
      - cast: {m: landmark, g: group bandit}
        truth: She is the maid, who changed clothes with her mistress when <g> attacked. The robbers left her to raise a ransom, and took the supposed maid to cook for them, beside <m>. The family will pay <coins 150>, but <passenger.first> is in no hurry to give up the dress.
        secret: Under the kid gloves her hands are red from scrubbing.
        promises: {m: "Robbers are camped beside it, with a cook in a maid's dress who has plainly never cooked."}
        outcomes:
          - {when: The mistress is rescued, now: 'The coach has gone home, with a lady who can now make porridge. <passenger>, her maid, was left here with the dress, and can pass for gentry wherever the party needs one.'}
          - {when: The maid is left to be the lady, now: '<passenger> has been fetched home by the family, who find her much improved. The real lady now leads the robbers at <m>, and stops every coach in search of her.'}
  - name: Milestone mover
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {carrier: person}
    seen: A milestone lies in a barrow at the roadside. <carrier> rests between the handles, with raw palms.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: An innocent woman was hanged beside this stone, and now it creeps towards <t> each night. Left alone, it will stand <due> at the door of a juror who was bribed to convict her, and the house will fall. <carrier.first>, his grandchild, has wheeled it back daily, and can do no more. A public confession would stop it. The juror would rather let it come, with the whole family indoors.
        says: That milestone <here.way> is never in the same place twice, and the number on it keeps going down.
        fact: True. <carrier> is holding it back from a guilty man's door.
        deadline: {days: 6, now: 'The milestone is back in its socket, with plaster on it. <carrier>, who was out with the barrow, is all that is left of a juror''s family, and sits beside it.', news: 'A house has fallen in <t.name>, with a family inside.'}
        outcomes:
          - {when: The juror confesses, now: 'The milestone stands still, and a hanged woman''s name has been cut on it. <carrier> tends it. The man who paid the bribe was named too, and is still rich.', news: A juror has confessed in <t.name> to selling a verdict.}
          - {when: The family is got out of the house, now: 'A juror''s house in <t> has fallen on him alone. <carrier> and the rest are camped here, alive and destitute. The stone has turned, and started towards the door of the man who paid the bribe.', news: 'A house has fallen in <t.name>, and one old man with it.'}
      - tone: wry
        cast: {m: landmark}
        truth: <carrier.first>'s dying father said that the money was under the ninth stone, but not from which end, and <carrier.he> is trying them all. Help is worth a fifth. There is nothing under any of them.
        secret: Cut in this stone's base is a message, "Moved it. Nine paces west of <m.name>." The sum is <coins 210>, at <m>.
        promises: {m: 'Nine paces west, an old man''s savings of <coins 210> are buried in a crock.'}
        outcomes:
          - {when: The money is found and shared, now: '<carrier> is putting the milestones back, in roughly the right order. <carrier.he> will dig or carry anything for the party. Distances on this road should not be relied on.'}
          - {when: The party keeps the message to itself, now: '<carrier> has started on the milestones of the next road, and has enormous shoulders. A schoolmaster has offered to read <carrier.him> the writing under this one.'}
  - name: Players' wagon
    tone: wry
    needs: [road]
    never: [glacier]
    cast: {manager: person}
    seen: A painted wagon is parked by the road. A king, a ghost and the front of a horse are sharing one turnip.
    twists:
      - cast: {t: settlement}
        truth: Their villain was arrested in <t> for too good a likeness of <t.ruler>. The fine is <price 50>. <manager> will repay it double from the takings, or would accept a gaol-break, and can lend six guards' costumes that pass at ten feet.
        says: The players are stuck <here.way> without their villain. He did the walk, you see. He shouldn't have done the walk.
        fact: True. <manager> needs an actor out of gaol.
        outcomes:
          - {when: The fine is paid, now: 'The players have their villain back, and are packing them in with a piece about his arrest. <manager> lends the party costumes, and a ghost when required.'}
          - {when: The actor is broken out, now: 'The players are hiding here with their villain, who got through the gate by being taken for <t.ruler>. He would love to do it again, for the party, with lines.', news: The ruler of <t.name> has been seen in two places at once.}
      - cast: {l: lair talks}
        truth: They have been summoned to perform for <l>, and paid <coins 100> in advance, and have eaten it. <manager> offers half the balance, another <coins 100>, for guards who can also do small parts. The only play they know ends with the audience's kind being slain.
        outcomes:
          - {when: The play is given a new ending, now: 'The players are the favourites of <l>, and have been booked for every feast. <manager> can get the party in as spear carriers, with their own spears.'}
          - {when: 'The players are got out alive, after the old ending', now: 'The wagon has bite marks in it, and <manager> calls it the best house they ever had. Some of <l.who> follow the tour, and not as admirers.'}
      - cast: {g: group soldier}
        truth: The king is real, a deposed one from over the border, and much the worst actor. The wagon will be searched <due> by <g>. <manager> needs him coached, hidden or passed off as the party's servant.
        secret: The crown is painted to look like tin. It is worth <coins 400>, and nobody has told the others.
        deadline: {days: 2, now: 'The king was asked whether he was the king, and for once was convincing. He has been taken. <manager> has a tin-looking crown and a vacancy, and knows where the escort sleeps.', news: A deposed king has been found among some players.}
        outcomes:
          - {when: The king passes as an actor, now: 'The soldiers said that he was nothing like. The king still tours with <manager>, rather hurt, and has made each of the party a duke of somewhere that he means to get back.'}
          - {when: The king is handed over, now: 'The players have no king, and <manager> has written a tragedy with the party in it, by name. It is doing very well. Loyalists from over the border take notes.'}
  - name: Convoy muster
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove]
    cast: {factor: person}
    seen: Seven loaded carts wait in a roadside field, their drivers watching the road ahead. <factor> comes out to meet armed travellers.
    twists:
      - cast: {l: lair raider, t: settlement}
        truth: They have heard that <l> are watching the road, and offer <coins 15> a cart for escort to <t>. The attack comes on a 1 to 3 in 6, at the hindmost cart. That is a widow's, since the other carters rigged the draw for places.
        says: The carters are all holed up <here.way>, paying anyone who owns a helmet.
        fact: True. <factor> is hiring an escort.
        outcomes:
          - {when: Every cart gets through, now: 'The field is a regular mustering place now, and <factor> gives the party first refusal of each escort. A widow''s cart goes in the middle, and she carries their goods for nothing.'}
          - {when: The hindmost cart is lost, now: '<factor> calls six carts in seven a good result, and is mustering more. A widow''s two children wait in the field. She was seen alive, being taken towards <l.place>.'}
      - tone: wry
        cast: {t: settlement}
        truth: There is no danger. <factor.first> invented it, so that a partner's cart of onions could have the market at <t> to itself for a week. <factor.he> begs the party to limp in from that direction, looking shaken.
        secret: The arrow <factor.first> shows everyone has the same grey goose feathers as the quiver under <factor.his> seat.
        outcomes:
          - {when: The party backs up the story, now: 'The carters have put up sheds in the field, and <factor> has done very well in onions. The party''s wounds are famous, and soldiers have been sent to ask them for details.', news: 'Carts are not getting through to <t.name>, and everything but onions is dear.', effects: {dear: <t>}}
          - {when: The carters are told, now: 'The carts have gone. <factor> has been left in the field, tied to a wheel and garlanded with onions, and offers the party any trade secret in <t> for a knife.'}
  - name: Hiring fair
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat, arid, tundra, mountains, swamp, mangrove]
    cast: {last: person}
    seen: A hiring fair has been and gone, leaving trampled ground. <last> is still standing by the road, with a bundle.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: <last.first> has outlived five employers, through no fault, and nobody will be the sixth. <last.he> works for <price 1> a day, cooks well and never runs. The fifth died at <d>, and <last.he> remembers the way there and has learned enough to point out the first trap that the party meets.
        says: Don't hire the one that's left over, <here.way>. Five masters, five funerals.
        fact: Half true. <last> is blameless, and a good servant.
        outcomes:
          - {when: The party hires the servant, now: 'A bundle-shaped patch marks where <last> stood. Locals meet here to bet on which of the party will be the sixth employer to die, and will pay for inside information.'}
          - {when: Another place is found for the servant, now: '<last> cooks for a rich, detested old man nearby, whose heirs arranged it. He has never been so well. <last.he> feeds the party at the back door, and talks about <d>.'}
      - tone: grim
        cast: {r: resident, g: group bandit}
        truth: Twelve others were hired by a pleasant man for a farm that does not exist. <last.first>, rejected for a cough, saw <g> put them in irons behind the hedge. Their slow cart will reach a slave mine <due>, and nobody returns from there. A niece of <r> of <r.home> is aboard.
        deadline: {days: 4, now: 'Twelve hired hands have gone down a mine. <last> still waits by the road, coughing, to warn the next fair, and has learned the day on which the pleasant man returns.', news: Nobody has heard from the twelve who were hired at the fair.}
        outcomes:
          - {when: The twelve are freed, now: 'Twelve sets of irons hang on the hedge. <r> has the niece home, and <last> a place in the same house. The freed hands will turn out for the party, with billhooks.', news: Twelve people hired at the fair have been rescued from slavers.}
          - {when: Only the niece is bought back, now: '<r>''s niece is home, and will not be thanked or touched. She comes here to stand with <last>, and recites the other names to anyone who is armed.'}
  - id: farriers-luck
    name: Roadside farrier
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {smith: person}
    seen: A farrier's forge stands on an empty stretch of road, with a queue of lame horses. <smith>'s children are out raking the gravel.
    twists:
      - tone: grim
        truth: The children scatter nails in the road to bring their parent trade. Each of the party's animals goes lame on a 1 or 2 in 6, and a cure costs <price 10>. One nail threw a rider last month and killed him, and the child who laid it has not spoken since. The rider's brother is in the queue, asking questions. Once he is sure, he will burn the forge with the family inside.
        says: Lucky there's a farrier <here.way>. My horse always goes lame just there.
        fact: Half true. <smith> scatters nails.
        outcomes:
          - {when: The farrier confesses to the brother, now: '<smith> works to keep the dead rider''s family, and the road is swept clean. The silent child has been taken to see the grave, and has begun to whisper. Shoeing is free to the party.'}
          - {when: The brother is put off the scent, now: 'Nails are still scattered in the road, and <smith> tells the party which side of the road to keep to. The dead rider''s brother has burned out a harmless carter instead.'}
      - cast: {t: settlement, g: group bandit}
        truth: <smith.first> marks every shoe, and can name the rider of any horse shod in <region> from its prints. Those at a recent murder were left by <g>, who serve a rich man in <t> and will try to silence the farrier. <smith.he> will testify if the family is guarded for three nights. Afterwards <smith.he> will teach the marks to those who stood guard.
        outcomes:
          - {when: The farrier lives to testify, now: 'A rich man''s servants have hanged, and he has left <t>. <smith> has taught the party the marks in the shoes, so that they can name the owner of any hoofprint in <region>.', news: A murder has been proved by a horseshoe.}
          - {when: The farrier is silenced, now: 'The forge is cold, and <smith> is buried behind it. The eldest child knows half the marks in the shoes, and has a cast of the prints that were in the yard that night.', effects: {kill: <smith>}}
  - name: Pig on trial
    tone: wry
    needs: [settled]
    never: [glacier, desert, salt-flat, tundra, mountains, swamp, mangrove, badlands, islet]
    cast: {owner: person}
    seen: A sow in a borrowed waistcoat is tethered before a bench of farmers. <owner> is looking round for anyone who can read.
    twists:
      - cast: {r: resident}
        truth: She is charged with eating a will. Conviction means bacon, and the estate going to a nephew. Counsel's fee is <coins 20>. <r> of <r.home> witnessed the will and could recite it, given an adjournment, which takes <check cha>.
        secret: The nephew's cuffs are sticky. He spread the will with treacle.
        says: They're trying a pig <here.way>. She's got a better case than the last man they hanged.
        fact: True. <owner> needs a defence counsel.
        outcomes:
          - {when: The sow is acquitted, now: 'The sow has kept the waistcoat, and is, in law, the will. <owner> must produce her whenever it is consulted. The party have since been asked to defend a goat.'}
          - {when: The sow is convicted, now: 'The nephew has the estate. <owner> has had the sentence put off by pleading her belly, and needs a boar brought quietly, every four months.'}
      - cast: {l: lair man-eater}
        truth: She is charged with eating a missing child, because the alternative is to admit that <l> now come this close. <owner.first> found the real tracks, and needs someone to follow them and bring back something the jury cannot ignore. The child's shoe lies at the mouth of the lair.
        promises: {l: A child's shoe lies at the mouth of the lair.}
        outcomes:
          - {when: The jury is shown the proof, now: 'The sow is discharged without a stain, or no new ones. The farmers have barred their doors against <l>, and resent the party for it. <owner> has promised them a piglet.'}
          - {when: The sow is convicted, now: 'The sow has been hanged, and everyone feels safer. Another child has gone since, and a goose is in custody. <owner> sits up nightly with a pitchfork, watching the way to <l.place>.'}
  - name: Sanctuary post
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {fugitive: person, g: group soldier}
    seen: <fugitive> sits with one hand on a carved post. Ten feet away, <g> have built a hut, and wait.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: Nobody touching the post may be arrested. <fugitive.first> struck a magistrate fourteen months ago, and needs to reach a priest at <t>. The guards are as bored as anyone, and would respect a good loophole.
        secret: The post wobbles. It is only two feet deep, and the law says nothing about where it must stand.
        says: There's someone <here.way> who's been holding a post for over a year. Changes hands at noon. People go to watch.
        fact: True. <fugitive> is in sanctuary.
        outcomes:
          - {when: The fugitive reaches the priest, now: 'There is a hole here, and a hut. <fugitive> and the sanctuary post are in <t>, where the post may be hired by anyone in trouble who has a barrow.'}
          - {when: The fugitive is got off the post and arrested, now: '<fugitive> was fined <price 1>, and has come back to the guards'' hut for want of other friends. They keep the sanctuary post together, as a business, and have a vacancy.'}
      - tone: grim
        cast: {r: resident}
        truth: Nobody touching the post may be taken. <fugitive.first> drowned two lodgers for their savings, and tells a moving story about a stolen loaf. <fugitive.he> asks the party to distract the guards, and means to hide at a lonely farm and kill again. <r> of <r.home> found the bodies, and could tell the party the truth.
        outcomes:
          - {when: The fugitive is taken, now: '<fugitive> has hanged, and the sanctuary post has a handprint worn into it. The guards have left their hut to the party. A farm wife who believed the prisoner innocent calls them murderers.', effects: {kill: <fugitive>}}
          - {when: The fugitive escapes, now: 'Nobody is at the sanctuary post. A dismissed guard is searching the lonely farms. At one of them <fugitive> is the new lodger, and its old couple have not been seen.'}
      - tone: wry
        truth: The charge was dropped last year. The guards have not said so, since this is the best posting they ever had. <fugitive.first> wants a petition carried; the sergeant offers a dozen eggs to have it lost.
        outcomes:
          - {when: The fugitive learns that the charge is dropped, now: '<fugitive> is free, with one arm longer than the other, and will do anything for the party. The guards have been posted to a marsh, and have kept the party''s description.'}
          - {when: The petition is lost, now: '<fugitive> still holds the sanctuary post, and the guards have put in runner beans. The party get a dozen eggs at each visit, and a hopeful look, and another petition.'}
  - name: Beating the bounds
    tone: wry
    needs: [settled]
    never: [glacier, desert, salt-flat, badlands, tundra, mountains, swamp, mangrove, islet]
    cast: {elder: person he}
    seen: <elder>, who is ninety, is being carried about in a chair by two angry crowds. Now and then he points, and half of them cheer.
    twists:
      - cast: {r: resident}
        truth: As a boy he was thrashed at each boundary stone, so as to remember it. Now a spring depends on his memory, and he has none. He is enjoying the outings. <r> of <r.home> has the parish map lining a drawer.
        says: Two parishes are at war <here.way>, and the only map is an old man.
        fact: True. <elder> has forgotten the boundary.
        outcomes:
          - {when: The map is produced, now: 'The spring belongs to a third parish. The other two have made an alliance, and carry <elder> before them as a standard. Both blame the party, but would hire them.'}
          - {when: The old man is told where to point, now: 'The spring is shared, and a boy has been thrashed beside it. <elder> misses his outings, and will remember any boundary, marriage or right of way that the party likes.'}
      - cast: {m: landmark}
        truth: He remembers perfectly, but the far corner of the bounds is where he buried a rival seventy years ago, and they will dig there to set a stone. He offers <coins 100> to have the bones moved first. They are twenty paces south of <m>.
        secret: He wears a woman's ring on a string. The bones wear its twin, and the woman who gave both is his wife, who has never guessed.
        promises: {m: 'Twenty paces south are a man''s bones, with a woman''s ring on one finger.'}
        outcomes:
          - {when: The bones are moved in time, now: 'The boundary stone is set, and <elder> dozes at his door. He tells the party where every other body in the parish is. His wife has asked them whether they found a ring.'}
          - {when: The bones are dug up, now: '<elder> has been sentenced to life, and is carried to gaol daily in his chair. The parishes are now at war over which must bury the bones, and want them moved six feet.', news: A murder seventy years old has been dug up.}
  - name: Hangman's cottage
    tone: plain
    never: [glacier, desert, salt-flat, tundra, mountains, swamp, mangrove, badlands, islet]
    cast: {hangman: person}
    seen: A cottage stands far from any other, and the path to it is grown over. <hangman> is at the gate, stretching a new rope.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <hangman.first> must hang a girl of fifteen at <t> <due>, and has made a hidden harness to bear her weight. She stole a spoon. The plan needs two strangers to pose as kin and claim her quickly, while she plays dead. If it is found out, all of them will hang. <hangman.he> promises the same service should they ever need it.
        deadline: {days: 4, now: 'Nobody came to claim the girl, and she hung in the harness until the cold killed her. <hangman> has buried her in the garden, and is making a better harness.', news: A girl has been hanged at <t.name> for a spoon.}
        outcomes:
          - {when: The girl is brought away alive, now: 'A girl with a hoarse voice weeds the hangman''s garden, and hides from callers. <hangman> has measured each of the party for a harness, and keeps them in the loft.', news: A girl has been hanged at <t.name> for a spoon.}
          - {when: The trick is found out, now: '<hangman> has been hanged with the new rope. A stranger has the cottage, and does the work badly. He has a description of two mourners.', news: The hangman of <t.name> has been hanged for cheating the gallows., effects: {kill: <hangman>}}
      - tone: grim
        cast: {m: landmark}
        truth: The condemned tell <hangman.first>, the hangman, where they hid their loot. <hangman.he> has no use for money, since no shop will serve <hangman.him>. Anyone who stays to dinner and shakes hands is told of <coins 150> under a flat stone, twelve paces east of <m>. Word gets round, and inns refuse them for a month.
        says: The hangman <here.way> is rich on dead men's money.
        fact: <hangman> has touched none of it, and would tell a dinner guest where it lies.
        promises: {m: 'Twelve paces east, a flat stone covers a hanged man''s <coins 150>.'}
        outcomes:
          - {when: The party stays to dinner, now: 'The path to the hangman''s cottage has been scythed, in case the party should come again. <hangman> saves up for them what the condemned say, and some of it is the names of the guilty.'}
          - {when: The secret is got by force, now: 'The hangman''s gate is chained. <hangman> has put by a rope for each of the party, cut short so as to be slow, and asks after them at every assize.'}
      - tone: wry
        cast: {c: creature bandit}
        truth: The office is inherited, and <hangman.first> faints at the sight of rope. The first client, <c>, has been living in the spare room for a year and does the garden. An inspector is coming to see the grave. They need a skeleton of about the right height, and are not fussy.
        outcomes:
          - {when: The inspector is shown a skeleton, now: '<hangman> has been commended, and sent three more clients. The garden is magnificent. The lodgers have many skills, all at the party''s service, and there is a standing order for bones.'}
          - {when: The lodger is sent away, now: '<hangman> has been dismissed for losing a client, and has never been happier. The garden is going to ruin. Its gardener is robbing the roads again, and sends cuttings.'}
  - name: Hearth tax
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {reeve: person}
    seen: Twelve cottages have had their chimneys pulled down, and smoke leaks from the thatch. <reeve> meets strangers well short of the first door.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: The tax is <price 10> a hearth, and the assessor comes from <t> <due>. The hamlet needs its thirty people and their beds to be elsewhere for an afternoon, and each house to pass for a barn, with a beast in it. It owns three goats. Organising this pays <coins 40>.
        says: There's a hamlet <here.way> where they're all in mourning. You never saw such red eyes.
        fact: It is smoke. <reeve>'s people are dodging the hearth tax.
        deadline: {days: 2, now: 'The assessor found twelve hearths, and took the goats. <reeve>''s people have no chimneys, no milk and a fine to pay, and would like to know which road he takes home.'}
        outcomes:
          - {when: The assessor finds only barns, now: 'The hamlet is officially uninhabited, and cannot be taxed, conscripted or searched. <reeve> will lodge the party there, where in law they are nowhere.'}
          - {when: The assessor is bribed, now: 'The chimneys are going back up. The assessor has retired to the best cottage, and <reeve> would give the party a goat to have him assessed.'}
      - tone: grim
        cast: {r: resident}
        truth: The hearth-tax gatherer took their seed corn last month, and they drowned him in the well. Everyone had to lay a hand on him, so that nobody could inform. They want someone to wear his coat through <r.home>, so that <r> will swear that he left alive. They will kill anyone who hears this and refuses.
        secret: They fetch their water from a long way off, though there is a good well with a new lid.
        outcomes:
          - {when: The gatherer is seen to leave, now: 'The search for the tax gatherer has gone elsewhere. <reeve>''s hamlet will hide the party from anyone, and watches them closely when they drink. The children play a game about a well.'}
          - {when: The killing is reported, now: '<reeve> and every fifth villager have been hanged over the well. Those left have no seed and no roofs, and have each laid a hand on a stone and sworn to find the party.', news: A hamlet has been punished for drowning a tax gatherer., effects: {kill: <reeve>}}
  - name: Ordeal iron
    tone: plain
    never: [glacier, islet]
    cast: {priest: person, accused: person}
    seen: An iron bar lies beside a brazier, with nine paces pegged out. <accused> sits under guard while <priest> consults a calendar.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <accused.first> must carry the hot iron to prove that <accused.he> did not steal a silver cup, and is a fiddler with five to feed. The hand will never close again. A proxy is allowed, who takes <damage 1d6>. The cup is on a shelf at <t.inn> in <t>, where the accuser left it when drunk. He has since remembered, and is ashamed to say.
        outcomes:
          - {when: The cup is found, now: 'The brazier is cold. <accused> plays at <t.inn> in <t>, at the accuser''s expense, and will carry any word or rumour for the party to every wedding in the district.'}
          - {when: A proxy carries the iron, now: '<accused> is cleared, and has made a song about the hand that did it. <priest> now sends for the party whenever someone frail is accused, and there is usually someone waiting.'}
      - tone: wry
        truth: <priest.first> reasons that only the innocent agree to the ordeal, and so paints a cold bar red. In thirty years nobody has been burned. A zealous new curate has taken over the brazier for the next ordeal, which is <due>. <priest.he> badly needs him called away.
        secret: <accused.first> has red paint under one fingernail, has worked out the trick, and is guilty.
        says: They still carry the hot iron <here.way>, and the gods have spared every one. It's a very honest district.
        fact: Half true. <priest> fakes the heat.
        deadline: {days: 2, now: 'The iron was really hot, and <accused> dropped it on the curate''s foot. Both have been found guilty. <priest> needs a miracle to restore confidence, and will pay for the materials.'}
        outcomes:
          - {when: The curate is called away, now: 'The gods have spared another, and <accused> has been going round telling other thieves about the paint. <priest> will clear the party of anything, but is puzzled by the rush of innocents.'}
          - {when: The trick is exposed, now: 'The curate runs the ordeals now, hot, and everybody is guilty. <priest> paints signs for a living, and can make anything look too hot to touch.'}
  - name: Travelling assize
    tone: plain
    never: [glacier, mountains, swamp, mangrove, islet]
    cast: {judge: person, g: group soldier}
    seen: A tent with a coat of arms is pitched beside a set of stocks. <judge> sits before it at an empty table, guarded by <g>.
    twists:
      - tone: wry
        cast: {l: lair talks}
        truth: <judge.first> has convicted <l> in their absence, and needs the sentence served on them, by hand. It pays <coins 100>. Those who decline are found to be carrying weapons without a licence, at <price 10> each.
        says: The judge is sitting <here.way> and short of criminals. I'd go round.
        fact: True. <judge> is looking for someone to serve a writ.
        outcomes:
          - {when: The sentence is served, now: '<judge> has marked the case closed and made the party officers of the court, which lets them carry anything. An appeal has been lodged by <l>, who are coming in person.'}
          - {when: The judge is taken to do it in person, now: 'The assize tent is empty, and the guards play skittles. <judge> is detained at <l.place>, and has sent out a writ for <judge.his> own release, with the party''s names on it.'}
      - tone: wry
        cast: {t: settlement}
        truth: The real judge died on circuit, and <judge.first>, the clerk, has carried on for a year, more fairly. An old schoolfellow of the dead man is waiting to dine at <t>. The guards are in on it, and will lose any warrant for whoever gets him sent elsewhere.
        secret: The robe is pinned up six inches. Exposure would void two hundred verdicts and free one very bad man.
        outcomes:
          - {when: The schoolfellow is sent elsewhere, now: <judge> goes on giving the best justice that the circuit has known. The guards will lose one warrant for the party. The schoolfellow has written to suggest another date.}
          - {when: The clerk is exposed, now: '<judge> sits in the stocks, where people still bring their disputes. Two hundred verdicts are void, and one very bad man is out, and wishes to thank the party personally.', news: The circuit judge has been dead for a year.}
      - tone: grim
        cast: {r: resident}
        truth: A landlord's trial for murder cannot open without the one witness, <r> of <r.home>, whose child he has threatened. The witness will come if the child is guarded. The court must move on <due>. Then the landlord goes home to the tenants who accused him.
        deadline: {days: 5, now: 'The court has gone, leaving tent pegs and the stocks. A tenant who accused the landlord is in them now. Three cottages have been unroofed, and their families are in the ditch.', news: 'A landlord has gone free of murder, for want of a witness.'}
        outcomes:
          - {when: The witness testifies, now: 'The landlord has hanged. <judge> will hear any plea of the party''s out of turn. <r> keeps the child indoors, since the landlord''s men were never caught.', news: A landlord has been hanged for murder.}
          - {when: The landlord is dealt with outside the law, now: 'The tenants are safe, and none of them saw anything. <judge> has kept the tent pitched, to inquire into what became of the prisoner, and has begun asking about the party.'}
  - name: Bounty clerk
    tone: wry
    never: [glacier, desert, salt-flat, islet]
    cast: {clerk: person}
    seen: A hatch in a stone hut has a list of prices beside it, for ears, tails and heads. <clerk> wears a clothes peg.
    twists:
      - cast: {l: lair}
        truth: <clerk.first> pays <coins 15> a head for <l>, cash down. A regular customer, an old woman, has claimed for sixty so far without reducing their numbers. <clerk.he> offers <coins 40> to learn how. She makes them out of pig.
        says: There's a hatch <here.way> where they'll buy monsters' heads, and they don't look very closely.
        fact: True. <clerk> pays bounties, and has been cheated.
        outcomes:
          - {when: The old woman is exposed, now: '<clerk> now tastes every head. The old woman has lost her living, and will make the party a convincing piece of any creature at all, given a pig.'}
          - {when: The party goes into business with her, now: 'By the books of <clerk>, <l.who> have been wiped out four times over, and the road past <l.place> has been declared safe. Pork is scarce.'}
      - cast: {b: great-lair}
        truth: The price on <b> has gone up year after year, and stands at <coins 600>. <clerk.first> spent it long ago. <clerk.he> gives hunters wrong directions and bad advice, and if they succeed anyway can offer only the hut.
        secret: The strongbox is used as a footstool and slides about easily. <clerk.first>'s sister has a farm worth the whole sum.
        outcomes:
          - {when: The bounty is got out of the clerk, now: '<clerk>''s sister has lost her farm to the party, and lives behind the hatch, remarking on it. <clerk.he> now gives hunters excellent directions, in the hope of being eaten along with them.'}
          - {when: The clerk's secret is kept, now: '<clerk> pays the party top price for any ear or tail, and does not count carefully. Hunters still set off from here for <b>, in quite the wrong direction, and so live.'}
  - name: Wandering gaol
    tone: plain
    never: [glacier, mountains, swamp, mangrove, islet]
    cast: {gaoler: person, g: group bandit}
    seen: A cage on wheels holds <g>, who are very quiet. <gaoler> is in the shafts, pulling, with bleeding shoulders.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: The mule has died, and <gaoler.first> is hauling them to be hanged at <t>, where they are worth <coins 20> a head. They killed <gaoler.his> family. They have sawn through two bars, and are waiting only until <gaoler.he> is too tired to stand, which will be <due>. <gaoler.he> will not ask for help, and needs them alive, to say in court where they buried the children.
        says: There's someone <here.way> dragging a cage full of murderers, by hand, and won't take so much as a drink of water.
        fact: True. <gaoler> cannot last much longer.
        deadline: {days: 2, now: 'The cage stands open in the road, and <gaoler> lies dead in the shafts. The tracks of <g.who> lead towards the nearest smoke.', news: A cageful of murderers is loose., effects: {kill: <gaoler>}}
        outcomes:
          - {when: The prisoners are delivered alive, now: 'The murderers have hanged at <t>. <gaoler> has hauled the empty cage back here, and sits in the shafts. <gaoler.he> will take any prisoner anywhere for the party, and never sleep on the way.'}
          - {when: The prisoners are killed on the road, now: 'The cage stands over a common grave. <gaoler> can never learn now where the murderers buried <gaoler.his> children. <gaoler.he> digs for them everywhere, and will not speak to the party.'}
      - tone: wry
        cast: {r: resident}
        truth: <gaoler.first> is the gang's chief, and this is how they get into walled places. The cage is parked in the yard overnight, and the floor lifts out. They are bound for <r.home>, to rob <r>, and would like some honest-looking guards.
        secret: The padlock hangs on the inside of the bars, and the straw hides a row of swords.
        outcomes:
          - {when: The cage is really locked, now: 'The gang have been delivered to a gaol in their own cart, and <gaoler> was paid the reward before anyone thought. <gaoler.he> wants help getting them out, and offers it back.'}
          - {when: The party goes along as guards, now: '<r> has been robbed, and remembers the guards'' honest faces exactly. <gaoler> keeps the cart here between jobs, and will get the party into any walled place, as convicts.'}
  - name: Forest law
    tone: wry
    where: [wooded]
    never: [islet]
    cast: {verderer: person, g: group poacher}
    seen: Every tree here has a number painted on it. <verderer> follows the party at a short distance, writing.
    twists:
      - cast: {t: settlement}
        truth: Snapping a twig costs <price 1> and lighting a fire <price 20>, enforced by <g> turned keepers. A family is to lose its cottage over a fallen branch. The charter, kept at <t>, allows them all the dead wood they can reach, and nobody here has been let read it.
        says: Don't so much as lean on a tree <here.way>. They're all counted.
        fact: True. <verderer> fines for everything.
        outcomes:
          - {when: The charter is read out, now: 'The cottagers may have all the dead wood that they can reach, and have built a very long hook. <verderer> follows it about, in pain. The party never lacks a fire here.'}
          - {when: The fine is paid for the family, now: 'The family keep their cottage, and a bed for the party. <verderer> has been promoted on the takings, and has started numbering the ferns.'}
      - cast: {l: lair}
        truth: Numbers 412 to 460 are missing, sold by <verderer.first> to <g>. <verderer.he> pays <coins 45> to any travellers who will swear that <l> destroyed them. A punitive expedition will follow, made up of local boys.
        secret: The stumps are sawn flat and rubbed with dirt. Several other trees have been given two numbers.
        outcomes:
          - {when: The party swears to the lie, now: 'Twenty local boys marched on <l.place> to avenge some trees, and twelve have not come back. Their mothers would like a word with the witnesses. <verderer> has mislaid numbers 461 to 500.'}
          - {when: The sale of the trees is exposed, now: '<verderer> has been sentenced to replace forty-nine oaks, and to stay until they are grown. Nobody counts the rest, and the local boys bring the party firewood and poached hares.'}
