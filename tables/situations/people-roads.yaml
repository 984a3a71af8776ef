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
      - cast: {g: group bandit}
        truth: The toll is only <price 1> a party, but <keeper.first> watches which purse it comes from. A kettle hung on the pole tells <g>, a mile on, that the travellers are worth stopping. They have threatened to burn the box with <keeper.him> in it.
        secret: The kettle has no bottom. Hung upside down, it means soldiers, and the gang will flee without their <coins 110>.
      - cast: {l: lair talks}
        truth: A messenger from <l> went through last month without paying, and <keeper.first> has had it stopped from <keeper.his> wages. It is the principle. Whoever collects the <coins 2>, and gets a signature, may use the road free for life and have the lost property, worth <coins 40>.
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
      - tone: wondrous
        cast: {t: settlement, a: age}
        truth: They have struck a pavement of <a>, showing a feast, in stones as small as barley. The lamps in it give light, and the guests have turned their heads to look up. Orders from <t> are to smash it by the week's end. <ganger> cannot bear to, and only <t.ruler> can order a bend in the road.
        secret: One guest holds out a dish. Under that tile is a jar holding <coins 170>, and a cup of wine, still cold.
  - name: Shut inn
    tone: grim
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {left: person she, right: person he}
    seen: An alehouse has its sign taken down and its lamps lit. <left> begs travellers to keep going. Behind her, <right> calls out that there is plenty of room.
    twists:
      - cast: {t: settlement}
        truth: Her husband smothers one guest in ten, for the purse, and she has sworn on their children never to tell. All she can do is drive custom away. Anyone who sleeps in the best bed must <save dex> or be pinned as the canopy comes down, for <damage 1d6> a round. Kin of the missing have been asking at <t.inn> in <t>.
        secret: The bedposts are threaded like screws, and greased. Nine saddles are stacked in the loft, with <coins 120> among them.
        says: Don't stop at the alehouse <here.way>. He's a lovely man, but the wife's a spiteful shrew.
        fact: Half true. <left> is saving lives.
      - cast: {r: resident}
        truth: He died four years ago and does not know it. He is a good host, but guests who accept his bed wake a year older. She cannot bear to tell him, and he would believe only the friend who dug his grave, <r> of <r.home>. She has let three guests grow old sooner than send for that friend.
        secret: He never crosses the threshold, and the mugs he carries have frost on them.
  - name: Turned signpost
    tone: wry
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {local: person}
    seen: A fingerpost stands in a well-greased socket. <local> sits close by, shelling peas and asking travellers where they are bound.
    twists:
      - cast: {l: lair man-eater}
        truth: <local.first> turns it to send bailiffs, recruiters and rude people down a track towards <l>. Polite ones are put right. Yesterday <local.he> misjudged a doctor, who was only tired, and would like him fetched back. He walks slowly.
        secret: Seventeen notches are cut behind the post. The victims' kin have posted <coins 200> for an explanation.
      - cast: {t: settlement}
        truth: Its arms all lead, eventually, past <local.first>'s sister's pie stall. The detour wastes half a day. The traders of <t> want the post set in mortar, and the sister offers free pies for life to anyone who loses the mortar. They are extraordinary pies.
        says: The road's bewitched <here.way>. I went by the same signpost three times and put on half a stone.
        fact: No witchcraft. <local> steers travellers to a pie stall.
  - name: Black carriage
    tone: grim
    needs: [road]
    never: [glacier, desert, salt-flat, tundra]
    cast: {lady: person she, lord: person he}
    seen: A carriage stands by the road with its doors screwed shut and its horses dead in the traces. <lord> sits on the box. A woman's gloved hand rests on the sill.
    twists:
      - cast: {r: resident}
        truth: His sister, <lady>, was cursed on their travels, and whatever she looks at for an hour dies. She wears a hood by her own wish, but it slipped. <r> of <r.home> has heard that a day before a mirror will cure her or kill her, at even odds. He has forbidden her to try it. She asks the party, quietly, for a mirror.
        says: Go wide of the carriage <here.way>. The grass is dead on one side of it, in the shape of the window.
        fact: True. <lady>'s gaze kills, and she is sorry for it.
      - cast: {t: settlement}
        truth: He drove the horses to death to get <lady>, his ward, to a wedding at <t> before she comes of age, in three days. He gets her whole fortune by it, and asks for the party's animals, explaining that she is mad. She is drugged, and can only tap. Kept from the altar until then, she is mistress of a great house, and forgets nothing.
        secret: A scrap of petticoat has been pushed through the floor. It gives her birthday, written in blood.
  - name: Weighing house
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {weigher: person, g: group soldier}
    seen: A beam scale big enough for a wagon overhangs the road. <weigher> has <g> to help carters onto it.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: Duty is <price 2> for each heavy item, and everything here is heavy. The weights are hollow. The carters long to see one carried off and sawn in half before <t.ruler> in <t>. It is marked fifty pounds and weighs thirty.
        says: It's the air <here.way>. I weigh twelve stone at home and twenty at the customs house.
        fact: It is the weights, which <weigher> has had hollowed.
      - cast: {r: person, home: settlement}
        truth: <weigher.first> is honest, and troubled. One hay cart goes towards <home> every week about nine stone heavier than its hay. Its papers forbid a search. <weigher.he> asks the party to follow it and report, and will act on whatever <weigher.he> is told. It carries runaway serfs, and <r> finds them work.
  - name: Post house
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {ostler: person}
    seen: A stable for twelve stands by the road with one horse in it. <ostler> sits by a mound of mailbags.
    twists:
      - cast: {t: settlement, r: resident}
        truth: The riders quit in spring, unpaid. Whoever carries the five bags to <t> may keep the horse. The top letter tells <r> of <r.home> of a legacy of <coins 500>, forfeit unless claimed within the next six days.
        says: Nobody's written to me since spring. The post used to come by way of the stable <here.way>.
        fact: The letters are all there. <ostler> has no riders.
      - tone: wry
        cast: {l: lair}
        truth: Nine riders have taken the short cut past <l.place>, to earn a bonus for speed, and the horses have not come back. <ostler.first> blames <l.who>, and pays <coins 25> for each saddle or satchel recovered.
        secret: <ostler.first> has a drawer of farewell notes. The riders sold the horses and left, and <ostler.he> took a cut.
      - tone: wry
        cast: {g: group bandit}
        truth: The real ostler is in one of the bags, gagged. <ostler.first> and <g> in the hayloft are waiting for the next rider, who carries <coins 200>. They would like the party to move along, and will even give them the horse.
        secret: The horse's collar is on upside down, and the mailbags shift now and then.
  - name: Pedlar's pack
    tone: wry
    needs: [road]
    never: [glacier, desert, salt-flat]
    cast: {pedlar: person}
    seen: A pack the size of a wardrobe lies in the ditch, with two legs sticking out. <pedlar> wishes the party good day from underneath.
    twists:
      - cast: {t: settlement}
        truth: <pedlar.first> is unhurt but finished with the trade. The pack <term heavy> holds <coins 160> of ribbons, pans and needles, and is for sale at <price 60>, with the list of customers. One, in <t>, has a standing order for rat poison, and has just married a fourth husband.
      - cast: {g: group bandit}
        truth: Lifting it takes two people and both hands, which is when <g> break cover. <pedlar.first> lies in a padded hollow, and gets a tenth. <pedlar.he> has been left out in the rain too often, and may whisper a warning to anyone kind.
        secret: The legs are crossed at the ankle, and there is a half-eaten pie within reach.
        says: There's a poor pedlar <here.way> with no luck at all. Same ditch, three weeks running.
        fact: <pedlar> is bait for an ambush.
  - name: Backward walker
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {walker: person}
    seen: <walker> is going along the road backwards, with a mirror on a stick, and has not slept for days. A second set of footprints keeps appearing in the dust.
    twists:
      - tone: wondrous
        cast: {t: settlement, g: group bandit}
        truth: <walker.first> went down among the dead and bargained for a daughter, who will be flesh again if she reaches <t> without once losing sight of <walker.his> face. She cannot yet be seen, but the grass bends, and birds have begun to fly round her. Her murderers, <g>, have heard, and wait ahead with a sack. <walker.he> cannot look round, or fight, or stop.
        secret: The small footprints are deeper each mile. By tomorrow she will be able to whisper where the ambush is.
        says: There's someone <here.way> walking backwards, and singing a nursery song to nobody.
        fact: True. <walker> is leading a dead child home.
      - tone: grim
        cast: {r: resident}
        truth: Something unseen has followed <walker.first> since <walker.he> took a ring from a grave, and moves only when <walker.his> back is turned. It is nine paces off. <r> of <r.home> bought the ring in good faith, and would sell it for <price 45>. Anyone may take a turn at watching. If it arrives, it does <damage 3d6>, and takes a finger for the ring.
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
      - cast: {m: landmark, g: group bandit}
        truth: She is the maid, who changed clothes with her mistress when <g> attacked. The robbers left her to raise a ransom, and took the supposed maid to cook for them, beside <m>. The family will pay <coins 150>, but <passenger.first> is in no hurry to give up the dress.
        secret: Under the kid gloves her hands are red from scrubbing.
        promises: {m: "Robbers are camped beside it, with a cook in a maid's dress who has plainly never cooked."}
  - name: Milestone mover
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {carrier: person}
    seen: A milestone lies in a barrow at the roadside. <carrier> rests between the handles, with raw palms.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: An innocent woman was hanged beside this stone, and it is now found a mile nearer to <t> each morning. In six days it will stand at the door of a juror who took a bribe, and the house will fall. <carrier.first>, his grandchild, wheels it back daily and is worn out. A public confession would stop it. He would rather let it come, with the whole family indoors.
        says: That milestone <here.way> is never in the same place twice, and the number on it keeps going down.
        fact: True. <carrier> is holding it back from a guilty man's door.
      - tone: wry
        cast: {m: landmark}
        truth: <carrier.first>'s dying father said that the money was under the ninth stone, but not from which end, and <carrier.he> is trying them all. Help is worth a fifth. There is nothing under any of them.
        secret: Cut in this stone's base is a message, "Moved it. Nine paces west of <m.name>." The sum is <coins 210>, at <m>.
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
      - cast: {l: lair talks}
        truth: They have been summoned to perform for <l>, and paid <coins 100> in advance, and have eaten it. <manager> offers half the balance, another <coins 100>, for guards who can also do small parts. The only play they know ends with the audience's kind being slain.
      - cast: {g: group soldier}
        truth: The king is real, a deposed one from over the border, and much the worst actor. Tomorrow <g> will search the wagon. <manager> needs him coached, hidden or passed off as the party's servant.
        secret: The crown is painted to look like tin. It is worth <coins 400>, and nobody has told the others.
  - name: Convoy muster
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove]
    cast: {factor: person}
    seen: Seven loaded carts wait in a roadside field, their drivers watching the road ahead. <factor> comes out to meet armed travellers.
    twists:
      - cast: {l: lair raider, t: settlement}
        truth: They have heard that <l> are watching the road, and offer <coins 15> a cart for escort to <t>. The attack comes on a 1 to 3 in 6, at the hindmost cart. That is a widow's, since the others have drawn the order among themselves.
        says: The carters are all holed up <here.way>, paying anyone who owns a helmet.
        fact: True. <factor> is hiring an escort.
      - tone: wry
        cast: {t: settlement}
        truth: There is no danger. <factor.first> invented it, so that a partner's cart of onions could have the market at <t> to itself for a week. <factor.he> begs the party to limp in from that direction, looking shaken.
        secret: The arrow <factor.first> shows everyone has the same grey goose feathers as the quiver under <factor.his> seat.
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
      - tone: grim
        cast: {r: resident, g: group bandit}
        truth: Twelve others were hired by a pleasant man for a farm that does not exist. <last.first>, rejected for a cough, saw <g> put them in irons behind the hedge. Their cart is a day down the road. A niece of <r> of <r.home> is aboard. The cart is bound for a mine from which nobody returns.
  - id: farriers-luck
    name: Roadside farrier
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {smith: person}
    seen: A farrier's forge stands on an empty stretch of road, with a queue of lame horses. <smith>'s children are out raking the gravel.
    twists:
      - tone: grim
        truth: The children are sowing nails. Each of the party's animals goes lame on a 1 or 2 in 6, and a cure costs <price 10>. One nail threw a rider last month and killed him, and the child who laid it has not spoken since. His brother is in the queue, asking mild questions, with a can of lamp oil on his saddle.
        says: Lucky there's a farrier <here.way>. My horse always goes lame just there.
        fact: Half true. <smith> scatters nails.
      - cast: {t: settlement, g: group bandit}
        truth: <smith.first> cuts a private mark in every shoe, and can name the owner of any hoofprint in <region>. The prints at a recent murder belong to <g> employed by a rich man in <t>. <smith.he> will testify if the family is guarded for three nights. Afterwards <smith.he> will teach the marks to those who stood guard.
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
      - cast: {l: lair man-eater}
        truth: She is charged with eating a missing child, because the alternative is to admit that <l> now come this close. <owner.first> found the real tracks, and needs someone to follow them and bring back something the jury cannot ignore. The child's shoe lies at the mouth of the lair.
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
      - tone: grim
        cast: {r: resident}
        truth: Nobody touching the post may be taken. <fugitive.first> drowned two lodgers for their savings, and tells a moving story about a stolen loaf. The guards have stopped bothering to contradict it. <fugitive.he> asks only for a diversion, and has picked out a lonely farm to go to. <r> of <r.home> found the bodies, and could say what <fugitive.he> is.
      - tone: wry
        truth: The charge was dropped last year. The guards have not said so, since this is the best posting they ever had. <fugitive.first> wants a petition carried; the sergeant offers a dozen eggs to have it lost.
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
      - cast: {m: landmark}
        truth: He remembers perfectly, but the far corner of the bounds is where he buried a rival seventy years ago, and they will dig there to set a stone. He offers <coins 100> to have the bones moved first. They are twenty paces south of <m>.
        secret: He wears a woman's ring on a string. The bones wear its twin, and the woman who gave both is his wife, who has never guessed.
  - name: Hangman's cottage
    tone: plain
    never: [glacier, desert, salt-flat, tundra, mountains, swamp, mangrove, badlands, islet]
    cast: {hangman: person}
    seen: A cottage stands far from any other, and the path to it is grown over. <hangman> is at the gate, stretching a new rope.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <hangman.first> must hang a girl of fifteen at <t> in four days, and has made a hidden harness to bear her weight. She stole a spoon. The plan needs two strangers to claim the body quickly and weep. If it is found out, all of them will hang. <hangman.he> promises the same service should they ever need it.
      - tone: grim
        cast: {m: landmark}
        truth: The condemned tell <hangman.first> things. <hangman.he> has no use for money, since no shop will serve <hangman.him>. Anyone who stays to dinner and shakes hands is told of <coins 150> under a flat stone, twelve paces east of <m>. Word gets round, and inns refuse them for a month.
        says: The hangman <here.way> is rich on dead men's money.
        fact: <hangman> has touched none of it, and would tell a dinner guest where it lies.
      - tone: wry
        cast: {c: creature bandit}
        truth: The office is inherited, and <hangman.first> faints at the sight of rope. The first client, <c>, has been living in the spare room for a year and does the garden. An inspector is coming to see the grave. They need a skeleton of about the right height, and are not fussy.
  - name: Hearth tax
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {reeve: person}
    seen: Twelve cottages have had their chimneys pulled down, and smoke leaks from the thatch. <reeve> meets strangers well short of the first door.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: The tax is <price 10> a hearth, and the assessor comes from <t> tomorrow. The hamlet needs its thirty people and their beds to be elsewhere for an afternoon, and each house to pass for a barn, with a beast in it. It owns three goats. Organising this pays <coins 40>.
        says: There's a hamlet <here.way> where they're all in mourning. You never saw such red eyes.
        fact: It is smoke. <reeve>'s people are dodging the hearth tax.
      - tone: grim
        cast: {r: resident}
        truth: The hearth-tax gatherer came last month, and took their seed corn, and is now in the well. Everyone had to lay a hand on him, even the children. They want someone of his build to wear his coat through <r.home> and be seen leaving by <r>. Those who have heard this and refuse cannot be let go.
        secret: They fetch their water from a long way off, though there is a good well with a new lid.
  - name: Ordeal iron
    tone: plain
    never: [glacier, islet]
    cast: {priest: person, accused: person}
    seen: An iron bar lies beside a brazier, with nine paces pegged out. <accused> sits under guard while <priest> consults a calendar.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <accused.first> must carry the hot iron to disprove a theft, and is a fiddler with five to feed. The hand will never close again. A proxy is allowed, who takes <damage 1d6>. The cup is on a shelf at <t.inn> in <t>, where the accuser left it when drunk. He has since remembered, and is ashamed to say.
      - tone: wry
        truth: <priest.first> reasons that only the innocent agree to the ordeal, and so paints a cold bar red. In thirty years nobody has been burned. A zealous new curate has taken over the brazier for tomorrow. <priest.he> badly needs him called away.
        secret: <accused.first> has red paint under one fingernail, has worked out the trick, and is guilty.
        says: They still carry the hot iron <here.way>, and the gods have spared every one. It's a very honest district.
        fact: Half true. <priest> fakes the heat.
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
      - tone: wry
        cast: {t: settlement}
        truth: The real judge died on circuit, and <judge.first>, the clerk, has carried on for a year, more fairly. An old schoolfellow of the dead man is waiting to dine at <t>. The guards are in on it, and will lose any warrant for whoever gets him sent elsewhere.
        secret: The robe is pinned up six inches. Exposure would void two hundred verdicts and free one very bad man.
      - tone: grim
        cast: {r: resident}
        truth: A landlord's trial for murder cannot open without the one witness, <r> of <r.home>, who has been sent a child's shoe, and understood. The court must move on in five days. Then the landlord goes home to the tenants who accused him.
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
      - cast: {b: great-lair}
        truth: The price on <b> has gone up year after year, and stands at <coins 600>. <clerk.first> spent it long ago. <clerk.he> gives hunters wrong directions and bad advice, and if they succeed anyway can offer only the hut.
        secret: The strongbox is used as a footstool and slides about easily. <clerk.first>'s sister has a farm worth the whole sum.
  - name: Wandering gaol
    tone: plain
    never: [glacier, mountains, swamp, mangrove, islet]
    cast: {gaoler: person, g: group bandit}
    seen: A cage on wheels holds <g>, who are very quiet. <gaoler> is in the shafts, pulling, with bleeding shoulders.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: The mule has died, and <gaoler.first> is hauling them to be hanged at <t>, where they are worth <coins 20> a head. They killed <gaoler.his> family. They have sawn through two bars, and are waiting only until <gaoler.he> is too tired to stand. <gaoler.he> will not ask for help, and wants them all to arrive alive.
        says: There's someone <here.way> dragging a cage full of murderers, by hand, and won't take so much as a drink of water.
        fact: True. <gaoler> will not last another two days.
      - tone: wry
        cast: {r: resident}
        truth: <gaoler.first> is the gang's chief, and this is how they get into walled places. The cage is parked in the yard overnight, and the floor lifts out. They are bound for <r.home>, to rob <r>, and would like some honest-looking guards.
        secret: The padlock hangs on the inside of the bars, and the straw hides a row of swords.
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
      - cast: {l: lair}
        truth: Numbers 412 to 460 are missing, sold by <verderer.first> to <g>. <verderer.he> pays <coins 45> to any travellers who will swear that <l> destroyed them. A punitive expedition will follow, made up of local boys.
        secret: The stumps are sawn flat and rubbed with dirt. Several other trees have been given two numbers.
