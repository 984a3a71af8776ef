situations:
  - name: Robbers' school
    tone: wry
    never: [glacier, mountains, swamp, mangrove, islet]
    cast: {master: person, g: group bandit}
    seen: A coach without wheels stands on blocks, full of straw passengers. <master> watches <g> rob it, and makes them do it again.
    twists:
      - cast: {r: resident}
        truth: The final examination is <due>, and the subject is <r> of <r.home>. <master.first> is short of live passengers to practise on, and provides lunch. Anyone who volunteers hears the whole plan, which is to drop a wasps' nest down the chimney and walk in as everyone runs out.
        says: I was held up <here.way> by some very nervous lads, and an old party came out of cover and gave them marks.
        fact: True. <master> trains robbers.
        deadline: {days: 3, now: 'The robbers'' school has passed its whole class, with stings. <master> is selling the goods of <r> from the back of the coach, and enrolling for next term.', news: A house in <r.home> has been robbed with a wasps' nest.}
        outcomes:
          - {when: The examination is foiled, now: 'The whole class of robbers has been kept down a year, and can barely see for swellings. <master> bears no grudge, and would like the party to come and give a talk.'}
          - {when: The pupils are talked into honest work, now: 'The pupils have put wheels on the coach and run it as a carrier''s, never yet robbed. <master> lectures the straw passengers, and will plan any hold-up just to be asked.'}
      - truth: <master.first> charges each pupil <coins 30>, teaches them badly, and then sells the time and place of their first robbery to the law. Four classes have hanged. A dead pupil's mother, now the camp cook, wants proof before she does anything to the soup.
        secret: The straw passengers are dressed in former pupils' clothes. The fattest is stuffed with receipts for blood money.
        outcomes:
          - {when: The cook is given her proof, now: '<master> was taken ill after the soup, and is now the third passenger from the left. The cook runs the robbers'' school, teaches mainly running away, and always has a bowl for the party.', effects: {kill: <master>}}
          - {when: The pupils are warned, now: 'The pupils have held up their teacher, faultlessly, and gone into business with the proceeds. They never rob the party. <master> sits in the coach in a shirt, writing to the law.'}
  - name: Coiners' den
    tone: plain
    where: [high, wooded]
    never: [islet]
    cast: {coiner: person, g: group bandit}
    seen: A steady clinking comes from a shuttered goat shed, and smoke from its roof. Outside, <g> keep watch.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <coiner> sells <coins 100> in gilded lead for <price 25>, and wants strangers to spend it in <t>. Each purchase has a 1 in 6 chance of meeting someone who bites. The penalty is a hand.
        outcomes:
          - {when: The party passes the bad coin, now: 'Every shopkeeper in <t> now bites, and several have lost teeth. <coiner> has a new line in silver, and offers it to the party at a discount, with false beards.', news: There is so much lead money in <t.name> that prices have doubled., effects: {dear: <t>}}
          - {when: The coiners are turned in, now: 'The forgers'' shed has goats in it. <coiner> keeps them, one-handed, and for a drink will tell good coin from bad across a room. The dies were never found.'}
      - tone: wry
        cast: {d: dungeon}
        truth: The coins are purer than the real ones. <coiner> is melting gold bought from those who rob <d>, to dodge the tax on treasure, and will turn the party's plate into money for a twentieth. The gang then follow them to find the source.
        says: Don't take a coin where the king's smiling. They come from <here.way>, and they're lead.
        fact: They are forged, but <coiner> uses better gold than the mint.
        outcomes:
          - {when: The party strikes a bargain with the coiner, now: '<coiner> turns the party''s plate into coin for a twentieth. Traders have begun refusing the real sort. Two of the gang are always a field behind the party, admiring the view.'}
          - {when: The mint is told, now: 'The mint has seized the shed and put <coiner> in charge, with orders to use worse gold. <coiner.he> will still do a proper job for the party after dark.'}
      - tone: grim
        cast: {r: resident}
        truth: <coiner>, an engraver, is chained to the anvil and made to forge coins. <coiner.he> has been cutting a plea into the rim of every coin for a year, and is going blind. The gang are looking for another engraver, and will then kill this one. <r> of <r.home> has read a rim and recognised the work, but does not know where to look.
        secret: The anvil block is hollow. <coiner.first> has hidden <coins 300> of the gang's good money in it, a coin at a time.
        outcomes:
          - {when: The engraver is freed, now: 'The anvil stands with a cut chain on it. <coiner>, nearly blind, lodges with <r> in <r.home>, and can still copy any seal by touch. <coiner.he> will do it once, for the party.'}
          - {when: The gang are bought off, now: '<coiner> lives on in the shed, unchained, and cannot bear the daylight. The gang have spent the party''s money on a better forge, somewhere else, and a younger prisoner.'}
  - name: Unwanted hostage
    tone: grim
    never: [islet]
    cast: {hostage: person he, g: group bandit}
    seen: In a ragged camp, <g> sit up in the weather, all facing their one tent. In it is <hostage>, bound hand and foot.
    twists:
      - cast: {t: settlement}
        truth: The gang kidnapped him, not knowing that he is a murderer, and his family in <t> refuse to have him back. He has slipped his knots three times, and each time killed one of the gang in the night. They dare neither kill a gentleman nor let him go, and beg the party to take him to a gaol. He is soft-spoken, and pleads for rescue.
        says: That young gentleman's been held by robbers <here.way> since spring, and his own family won't pay a penny.
        fact: True. <hostage> is a murderer, and his captors are afraid of him.
        outcomes:
          - {when: He is delivered to a gaol, now: 'The camp is struck, and the gang tend three graves here and rob nobody. <hostage> is in the cells at <t>, where the turnkey has grown fond of him.'}
          - {when: He is set loose, now: 'The tent is still up, and <g.who> lie round it with their throats cut. <hostage> is home in <t>, and has written to thank the party.', news: Another child has gone missing in <t.name>.}
      - cast: {r: person, home: settlement, m: landmark}
        truth: He hired the gang himself, to squeeze his godparent, <r> of <home>. The ransom of <coins 250> is to be left at <m> <due>. He wants someone to deliver a severed ear as his own. Under his hair, both of his are whole.
        secret: The gang's boy wears his hood up and will not eat. The hostage cut the ear from him, and he wants revenge.
        deadline: {days: 9, now: 'The kidnappers'' camp is deserted, but for a one-eared boy, left unpaid. <r> sold a house to raise the ransom, and <hostage> is spending it. The boy knows where.'}
        outcomes:
          - {when: The godparent is told the truth, now: 'No ransom came. The gang are holding <hostage> in earnest now, for their wages, and he has one ear. <r> will house the party in <home>, and does not ask after him.'}
          - {when: The boy is given his revenge, now: 'The tent has been burned, with <hostage> in it. The one-eared boy follows anyone who feeds him. <r> believes that the ransom came too late, and is hiring men to find the killers.', effects: {kill: <hostage>}}
  - name: Thieves' market
    tone: wry
    needs: [wild]
    never: [tropical, glacier, islet]
    cast: {fence: person, g: group bandit}
    seen: Blankets are spread with spoons, boots and a temple door. Everyone wears a sack with eyeholes, including the <g.many> keeping order.
    twists:
      - cast: {r: resident, v: valuable}
        truth: Common gear is half price, and anything lately stolen from the party is here. <fence> hires out sacks at <price 1>; naming anyone brings <g> with cudgels. On sale at a quarter of its worth is <v>, for which <r> of <r.home> would pay in full.
        says: If you've been burgled, go <here.way> with a bag on your head. You can generally buy it back.
        fact: True. <fence> runs a market in stolen goods.
        outcomes:
          - {when: The stolen piece goes back to its owner, now: 'The thieves'' market goes on, and the party have sacks with their own pegs. <r> has been burgled again, and <fence> is keeping the piece under the counter for them.'}
          - {when: The sacks are pulled off, now: 'Everyone at the thieves'' market turned out to be related. It now trades barefaced and resentfully, and <fence> charges the party double for their own belongings.'}
      - cast: {t: settlement}
        truth: The law of <t> runs this market to learn who steals. <fence> chalks each seller's heel, and <g> follow them home. Having sold nothing but evidence for a year, <fence.first> is rich, and will lose any one charge sheet for whoever makes the order to close it go astray.
        secret: Every third customer has the same regulation boots. They belong to the watch, and no real thief has come for months.
        outcomes:
          - {when: The order to close goes astray, now: 'The watch''s sham market has added a roof. <fence> owes the party one lost charge sheet, and meanwhile lets them read the others.'}
          - {when: The market is closed, now: 'The blankets are gone, and the watch of <t> are back on the streets and in a foul temper. <fence> has set up here as a real receiver, and is doing badly.'}
  - name: Old highwayman
    tone: plain
    where: [open, wooded]
    never: [islet]
    cast: {robber: person he, c: creature bandit}
    seen: A very old man in a velvet mask sits a very old horse. He levels a crossbow, and it shakes.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: <robber> has lost his wits, and fights as <c> if he must. The neighbours let him rob them, and his daughter returns everything by evening. She gives supper and a bed to those who play along, with a letter of thanks to <r> in <r.home>, an old friend of his, who will do the bearer a favour.
        says: If you're stopped <here.way> by an old man in a mask, you give him your purse and look frightened. You'll get it back.
        fact: True. <robber>'s daughter returns what he takes.
        outcomes:
          - {when: The party lets him rob them, now: '<robber>, the old highwayman, counts the party his best victims, and holds them up with real affection. His daughter has their purses waiting by the soup, and their beds aired.'}
          - {when: He is beaten or arrested, now: 'A velvet mask hangs on a gatepost. <robber> has taken to his bed, and asks who he is. The neighbours will sell the party nothing until somebody gets him back on the horse.'}
      - cast: {m: landmark}
        truth: <robber>, <c>, is dying, and wants to confess in court to a murder for which another man was hanged. No magistrate will reopen the case. If the party take him in and get him a hearing, he tells them of <coins 280> buried six paces south of <m>.
        promises: {m: "Six paces south, <coins 280> is buried in a boot."}
        outcomes:
          - {when: He gets his hearing, now: '<robber> was found guilty, and died in the cells. The family of the man who was blamed graze his old horse here, and their door is open to the party.', news: A dying highwayman has cleared a dead man's name., effects: {kill: <robber>}}
          - {when: His confession is carried for him, now: '<robber> lies under a thorn with his mask on. No court would read his paper, but the wronged man''s widow has, and she asks the party to nail it to the courthouse door.', effects: {kill: <robber>}}
  - name: Body carriers
    tone: grim
    never: [glacier, desert, salt-flat, islet]
    cast: {boss: person, g: group smuggler}
    seen: A handcart of long baskets stands under a tarpaulin. Beside it <g> smoke strong tobacco, upwind.
    twists:
      - cast: {t: settlement}
        truth: <boss> sells corpses to a surgeon at <coins 20> each. One of the present load, dug up at <t>, has woken and asks to go home. The gang are split on whether to deliver her as ordered, and the surgeon expects her <due>. She knows that her husband poisoned her. The surgeon will ask no questions.
        says: The cooper's wife has risen from her grave. There's tracks going <here.way>.
        fact: <boss> dug her up to sell, and she is alive.
        deadline: {days: 2, now: 'The body carriers'' baskets are empty. <boss> was paid extra for one so fresh, and has been drunk since. One of the gang kept her ring, and wants to tell somebody about her husband.'}
        outcomes:
          - {when: She is brought home to accuse her husband, now: 'The cooper of <t> has hanged, and his wife has the shop and a bed for the party. <boss> still carts corpses, and now holds a mirror to each mouth.', news: A woman has come back from her grave to name her poisoner.}
          - {when: 'She is got away, and stays dead', now: 'A woman who was buried alive pushes the corpse cart for <boss>, under another name. The husband who poisoned her is courting again in <t>, and she wants the girl warned.'}
      - cast: {l: lair man-eater}
        truth: <boss> delivers paupers' bodies to <l> each month, and is two short. The gang are friendly, and share a drugged flask. Drinkers must <save con> or wake in a basket at the lair.
        secret: Two baskets are empty and already labelled. The gang put their thumbs over the flask when they drink.
        outcomes:
          - {when: The gang are broken up, now: 'A cart of long baskets rots here. No bodies now reach <l>, who are hungry, and have begun following its old ruts towards the houses.'}
          - {when: The gang's customers are destroyed, now: '<boss> has a load of paupers and no buyer, and is tipping them into a ditch. <boss.he> blames the party, and has labelled a basket for each.', effects: {clear: <l>}}
  - name: Outlaw court
    tone: plain
    where: [wooded, high]
    never: [islet]
    cast: {judge: person, g: group bandit}
    seen: <judge> sits on a saddle on a rock, with a noose across <judge.his> knees. Below, <g> guard one of their own, bound.
    twists:
      - tone: wry
        cast: {m: landmark}
        truth: The prisoner is accused of keeping back <coins 120> from a robbery. The gang's articles require a jury of strangers, so the party are it. Guilty means the rope. He is guilty, and whispers that it lies seven paces north of <m>.
        promises: {m: "Seven paces north is buried what an outlaw stole from his own gang."}
        outcomes:
          - {when: The verdict is guilty, now: 'A noose hangs from the rock, used. <judge> admires the party''s fairness, and has them stopped on the road whenever the gang needs a jury.', news: 'Some robbers have hanged one of their own, for stealing.'}
          - {when: The verdict is not guilty, now: 'The acquitted man has been made the gang''s treasurer, by way of apology. <judge> cannot make the sums come out. The treasurer will pass the party any secret to keep them quiet.'}
      - tone: grim
        cast: {t: settlement}
        truth: The prisoner is charged with informing, having been seen at the back door of <t.inn> in <t>. He is innocent, and was visiting his baby. He has <due.left> to produce a witness, and offers his horse to anyone who will fetch the mother.
        secret: The real informer is <judge.first>, whose new dagger is of the pattern issued to the watch.
        says: You'll get fairer law from the robbers <here.way> than you will in this town, and quicker.
        fact: Half true. <judge> is about to hang an innocent man.
        deadline: {days: 4, now: 'An outlaw hangs from the rock, and the watch still knows the gang''s every move. <judge> has accused another. A woman with a baby has been asking the way here.'}
        outcomes:
          - {when: The mother is brought to speak, now: 'The accused outlaw has been cut loose, and has left his horse for the party. <judge> still leads the gang, and has given the watch a description of those who interfered.'}
          - {when: The real informer is exposed, now: '<judge> hangs from the rock. The man who was to have hanged leads <g.who> now, and will bring them once at the party''s call.', effects: {kill: <judge>}}
      - truth: Peasants bring their quarrels here because it is cheaper than the real court. The prisoner stole a poor man's goat, against the gang's rules, and must fight any champion the owner names. The owner can pay only with a young goat. A champion who wins has a year's safe passage from robbers throughout <region>.
        outcomes:
          - {when: The owner's champion wins, now: 'The poor man has his goat back, and the thief digs his garden. <judge> still hears peasants'' quarrels at the rock, and has passed word through <region> that the party is not to be robbed.'}
          - {when: The thief wins, now: 'The peasants have stopped bringing their quarrels to the outlaws'' rock, and started locking up their goats. <judge> is losing hold of the gang, and wants the fight fought again.'}
  - name: Poachers' larder
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {chief: person, g: group poacher}
    seen: Six deer hang in a hollow tree, with a ladder inside. Stilts carved to leave false tracks lean against the trunk.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <chief> and <g> are feeding nine households whose grain was seized. A spring trap has crushed <chief.first>'s foot, and any healer in <t> must report such wounds. The foot has begun to smell, and will kill <chief.him> <due>. The penalty for poaching is both hands. They need a healer brought out on a pretext, and can guide the party anywhere in these woods.
        deadline: {days: 6, now: 'The hollow tree is empty, and <chief> is buried under it. Children from the hungry households are trying the stilts, and do not know where the traps are.', effects: {kill: <chief>}}
        outcomes:
          - {when: 'A healer comes, and keeps silent', now: '<chief> has a wooden foot, carved like a deer''s, and the hungry households still get their venison. The poachers will guide the party anywhere in these woods, by night.'}
          - {when: The wound is reported, now: '<chief> is alive, and begs at the gate of <t> with two stumps. The other poachers have gone deeper into the wood, and are moving the foresters'' traps onto the paths.', news: A poacher has lost both hands at <t.name>.}
      - tone: wry
        cast: {b: great-lair}
        truth: <chief> and <g> have been faking the tracks of <b> to keep the foresters away. They need a fresh cast of its print, since an expert has been sent for. They supply the plaster.
        secret: The head forester's hat hangs on a peg inside. He takes a haunch a week and knows everything.
        says: Something huge has moved in <here.way>, near <here.landmark>. The foresters won't go, and the deer are vanishing.
        fact: False. <chief>'s poachers fake the tracks.
        outcomes:
          - {when: The poachers get their cast, now: 'The expert has confirmed the tracks and had the wood closed. <chief> poaches in perfect peace, and keeps a haunch for the party. Lately there have been some prints that nobody remembers making.'}
          - {when: The fraud is exposed, now: 'The wood is full of foresters, and the head one misses his haunch. <chief> has six pairs of monster''s feet for sale, and a grudge that would go with them for nothing.'}
  - name: Chain gang
    tone: plain
    never: [islet]
    cast: {lifer: person}
    seen: Five people in sacking sit round a campfire, joined at the ankle by one chain. Four sit as far from the fifth as it allows.
    twists:
      - tone: grim
        cast: {c: creature bandit, t: settlement}
        truth: Four are debtors. The fifth, <lifer>, is <c> who strangled the guard, and they dare not sleep. All beg for a file, and the four whisper that the fifth should stay chained. If they are taken back to <t>, all five will hang for the guard.
        says: Five got away from the quarry on one chain. They're <here.way>. Murderers, every one.
        fact: Half true. Only <lifer> has killed.
        outcomes:
          - {when: The four debtors are freed, now: 'Four men with scarred ankles burn charcoal here, and will hide the party from any law. <lifer> was left chained to a stump. The stump has been pulled up.'}
          - {when: All five are taken back, now: 'The campfire is cold, and five bodies hang on one chain at <t>. A debtor''s wife has come here with the money that would have freed him, asking who turned him in.', news: The five from the quarry have been hanged together., effects: {kill: <lifer>}}
      - tone: wry
        cast: {m: landmark}
        truth: They have had the key for a month. Each knows one part of the way to their loot and trusts nobody out of reach. <lifer> offers a sixth of <coins 300> to anyone who can get five chained people to <m> unremarked. The loot lies thirty paces east of it.
        promises: {m: 'Thirty paces east, five convicts'' loot of <coins 300> is buried in a churn.'}
        outcomes:
          - {when: The five are got to their loot, now: 'The five convicts have shared out, unlocked the chain, and bought a farm here together. They still walk in file. <lifer> will show the party how to get out of any quarry or gaol.'}
          - {when: Someone else gets the loot first, now: 'Five convicts on one chain each believe that one of the others slipped off and dug up the loot. <lifer> has begun to think about it, and to ask where the party went.'}
      - tone: wry
        truth: The one in the middle, <lifer>, is the guard. The others overpowered <lifer.him> and swapped clothes with their leader, who has left. Nobody believes this. <lifer.he> promises <coins 50> for freedom; the others say <lifer.he> has always been a bit funny.
        secret: Four ankles have years of callus under the iron. <lifer.first>'s is raw.
        outcomes:
          - {when: The guard is freed, now: '<lifer> is back in uniform, guarding the same four as they mend a track here. <lifer.he> will mislay any one prisoner for the party, having had practice.'}
          - {when: The guard is left on the chain, now: 'The chain gang has taken to robbery, and <lifer>, once its guard, has turned out to have a gift for it. They ambush in a line, by tripping.'}
  - name: Rustlers' hollow
    tone: wry
    where: [open, hills]
    never: [tundra, islet]
    cast: {boss: person, g: group bandit}
    seen: Thirty cattle graze in a hidden dip, all wearing leather shoes with the hooves pointing backwards. A fire heats several branding irons.
    twists:
      - cast: {r: resident}
        truth: <boss> and <g> have stolen this herd, and found it has the murrain. They will sell it for <price 60>, smiling. Driven anywhere, it infects every beast it meets. <r> of <r.home> is raising <coins 100> to have it found and destroyed first.
        secret: The cattle's noses have been blacked with boot polish, and the gang drink no milk.
        outcomes:
          - {when: The herd is destroyed, now: 'The dip holds a long, limed mound and a heap of little leather shoes. <r> speaks up for the party to every farmer. <boss> has sent them a bill for thirty cattle.'}
          - {when: The herd is driven off alive, now: 'Dead cattle mark a trail out of the dip, and the hoofprints all point back to it. <boss> has been blamed, is hiding in a tree, and would like a word with the drovers.', news: 'There is murrain in the cattle, and meat is dear.', effects: {dear: <r.home>}}
      - cast: {l: lair raider}
        truth: The cattle belong to <boss> and <g>, who are farmers driven to outlawry. They stole them back from <l> last week, and need three more spears to hold the dip. The raiders will find it <due>. The pay is a cow each.
        says: Those cattle were spirited away. I followed the tracks from <here.way> for two days, and ended up at their own barn.
        fact: No spirits. <boss> shod them backwards.
        deadline: {days: 2, now: 'The cattle have gone back to <l.place>, still shod, so that they appear to have just arrived. <boss> and the survivors are planning to steal them a second time.'}
        outcomes:
          - {when: The raiders are beaten off, now: '<boss> has gone back to farming, here in the dip, and keeps a cow for each of the party. The calves have been shod too, and nobody can ever find them.'}
          - {when: The raiders are led astray, now: 'The outlawed farmers have got their herd home. The dip is watched by scouts of <l>, who have followed the tracks here from three directions and expect cattle at any moment.'}
  - name: Beggars' wardrobe
    tone: plain
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {dresser: person}
    seen: Crutches, rags and eyepatches hang on pegs under an awning. <dresser> is painting a sore on a healthy man's leg.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: The beggars of <t> change here every morning. <dresser.first> hires out disguises at <price 10> a day, giving <term advantage> on passing unnoticed. One pitch, opposite the door of <t.ruler>, has come free. Its last holder saw a servant selling copies of the keys, and was stabbed for it.
        says: There's a holy well <here.way>. I've seen the blind and the lame go there at sundown, and come away whistling.
        fact: There is no well. <dresser> fits out false beggars.
        outcomes:
          - {when: The seller of keys is caught, now: 'The locks of <t.ruler> have been changed. The beggars of <t> now report to the party, with great fluency for the dumb, and <dresser> does their sores for nothing.'}
          - {when: The party gets a set of the keys, now: '<dresser> has three new customers for the same pitch, all with the same keys. They have drawn up a rota for burgling <t.ruler>, and the party is offered every fourth night.'}
      - tone: grim
        cast: {g: group bandit, r: resident}
        truth: The begging trade has been taken over by <g>, who find that painted sores earn too little, and mean to lame six orphans <due>, to draw more alms. <dresser.first> will make any disguise for whoever gets the children to <r> in <r.home>, who once offered to help.
        deadline: {days: 5, now: 'The paint has dried in its pots. Six children are carried out to beg each morning by <g.who>. <dresser> makes their crutches, and knows where the men sleep.'}
        outcomes:
          - {when: The children are got away, now: 'The six orphans are with <r> in <r.home>. <dresser> works with three broken fingers now, and will still make the party any disguise. The gang are looking for more children.'}
          - {when: The gang are broken, now: 'The beggars keep their own takings again, and six orphans are learning disguise from <dresser>. Any of them will watch a door for the party all day, and never be seen.'}
  - name: Year gambler
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {sharper: person, g: group bandit}
    seen: <sharper>, smooth-faced and about twenty, has set three cups on a drumhead. Behind stand <g>, all white-haired and in young men's clothes.
    twists:
      - tone: grim
        cast: {d: dungeon}
        truth: The stake is five years of life against <coins 50>, and losers age on the spot. A player wins on a 1 or 2 in 6. <sharper.first> is two hundred, and found the cups at <d>. The guards serve in the hope of winning their youth back. Smashing the cups returns every year to its owner, and leaves <sharper.him> dust.
        secret: The pea is a milk tooth, and rattles faintly when anyone hums a lullaby. A player who hums always wins.
        says: My lad went to try his luck <here.way>, and an old man came home in his boots and called me Mother.
        fact: True. <sharper> plays for years.
        outcomes:
          - {when: The cups are smashed, now: 'A suit of clothes lies by a drum, full of dust. The young men who stood guard over it have their years back, and have gone home. One stays, and will follow the party anywhere.', news: Old men all over the district have woken young., effects: {kill: <sharper>}}
          - {when: The gambler is beaten at the game, now: '<sharper> sits at the drum, bald and shaking, and begs passers-by for one more game. The guards have their youth, and have gone. A shepherd boy has been coming to watch.'}
      - tone: wondrous
        cast: {r: resident}
        truth: The cups take years from the loser and give them to the winner, and each year can be seen passing, a flicker of leaves and snow. <sharper.first> was eighty, and won sixty years from these robbers when they came to burn the farm. Now <sharper.he> means to lose those years to a dying child, and the robbers hold <sharper.him> here until they win them back. <r> in <r.home> can lead the way to the child. Whoever gets <sharper.him> there may keep the cups, which have one game left in them.
        outcomes:
          - {when: The years reach the child, now: '<sharper>, eighty again, dozes by the drum in the sun. A child plays nearby, with the weather of sixty strange summers in her hair. Old men beg along the road, and curse the party.'}
          - {when: The robbers win their years back, now: 'The robbers are young again, and gone. <sharper> lies under a drift of leaves from sixty autumns. Anyone who sleeps in it dreams a year of a robber''s life, with its hiding places.', effects: {kill: <sharper>}}
  - name: Burnt farm
    tone: plain
    where: [open, wooded]
    needs: [settled]
    never: [tundra, scrub, jungle, islet]
    cast: {farmer: person}
    seen: A chimney stands among black rafters. <farmer> lives in the pigsty, with all the furniture stacked unscorched in the yard.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <farmer.first> burned the house to hide two kin dead of fever, fearing that the neighbours would drive out the rest. Now a tinker has been arrested for the fire, and will hang at <t> <due>. <farmer.he> begs the party to clear the tinker without revealing the fever. One of the surviving children has begun to cough.
        says: They've caught the tinker who burnt that farm <here.way>. Had a tinderbox on him, bold as you like.
        fact: False. <farmer> set the fire.
        deadline: {days: 5, now: 'The tinker has hanged for the fire. <farmer> feeds his donkey and cannot look at it. There is a small new grave behind the sty, and a neighbour''s child has the cough.', news: A tinker has been hanged at <t.name> for burning a farm.}
        outcomes:
          - {when: The tinker is cleared and the secret kept, now: '<farmer> is rebuilding, and the freed tinker helps. One child has the fever, and is hidden in the sty. The neighbours come daily with food, and bring their own children.', news: The tinker did not burn that farm after all.}
          - {when: The fever is made known, now: 'The tinker is free. The neighbours have dug a ditch round the burnt farm, and stone anyone who crosses. <farmer> calls over it for food and medicine, and no one else has sickened.'}
      - tone: grim
        cast: {g: group bandit, m: landmark}
        truth: The fire was set by <g>, who made the family carry the furniture out, and then shut the grandmother inside. They burn out all who miss a payment for protection, and will be back for the sty. <farmer.first> knows that they collect at <m> each new moon, with about <coins 180> on them.
        outcomes:
          - {when: The fire-raisers are destroyed, now: The neighbours have raised a new roof for <farmer> with what they would have paid. The grandmother's chair is kept for whichever of the party is most tired., news: The gang that burned farms has been wiped out.}
          - {when: The payment is made up, now: '<farmer> has a thatch of sorts, with the gang''s mark on the door. The rate has gone up for every farm, now that it is known that strangers will pay.'}
      - tone: wondrous
        truth: '<farmer.first>''s daughter of nine dreams of a country of fire, and a little of it comes through: birds of flame that perch on the bedpost. This was their third house. They keep the furniture outdoors now. The people of that country love her, and want her to come and stay. A <term magician> could teach her to shut the dream out, or to go into it for good.'
        secret: Her blanket is unscorched. It was woven by her dead mother, and nothing comes while she is under it.
        outcomes:
          - {when: She learns to shut the door, now: '<farmer> has built a fourth house, and the furniture is indoors. The daughter no longer dreams of fire, and is always cold. Once, for the party, she will let one bird of flame through, to burn what they choose.'}
          - {when: She goes through, now: 'The daughter''s bed stands in the yard, burning and not consumed. <farmer> sits by it in the evenings. A brand lit there cannot be put out by wind or water until sunrise.'}
  - name: Smugglers' donkeys
    tone: plain
    where: [high, wet]
    needs: [settled]
    never: [mangrove, swamp, islet]
    cast: {g: group smuggler}
    seen: Eight laden donkeys walk in file, with muffled hooves and no driver. They know their path, and do not stop for anyone.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: They make the run alone every night, so that nobody can be arrested. Each carries brandy worth <coins 30>. Followed, they lead by a safe, unwatched way to the back of <t.inn> in <t>, where <g> count the kegs and hunt down any shortfall.
        secret: The lead donkey obeys anyone who says "Excise", by bolting with the rest to a cave holding twenty more kegs.
        says: There's ghost donkeys <here.way>. They go by <here.landmark> without a sound, and it's death to touch one.
        fact: Half true. They are alive, but their owners are violent.
        outcomes:
          - {when: The smugglers' brandy is taken, now: 'The donkeys still make their run, laden with vinegar as bait. Behind them creep <g.who>, with cudgels and a good description of the party.'}
          - {when: The party comes to terms with the smugglers, now: 'A ninth donkey has joined the file, for the party''s use. Whatever is strapped to it arrives unseen at the back of <t.inn> in <t>, smelling of brandy.'}
      - cast: {r: resident}
        truth: Their owners, <g>, are hiding from the law, and the donkeys have walked their smuggling route for a week, never unloaded, with the girths cutting in. One pannier holds medicine, for which <r> of <r.home> is waiting at a sickbed. The rest is brandy worth <coins 200>, which the owners will come looking for.
        outcomes:
          - {when: The medicine is delivered, now: 'The donkeys graze here unladen, with healing sores. <r>''s patient is on the mend, and the house is open to the party. The smugglers will carry one thing for them, and ask nothing.'}
          - {when: The brandy is carried off, now: 'The donkeys are gone, and <g.who> search every traveller on their path for the stolen brandy. They have offered a reward for the party''s names.'}
  - name: Wanted posters
    tone: plain
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {artist: person}
    seen: A hut is papered inside and out with wanted notices. <artist> sits at the door, carving another face into a block.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <artist.first> draws the notices for <t>, and never having met the criminals, uses passers-by. The party are offered tea and asked to sit near the light. A week after the visit, one of them is wanted for arson, at <coins 100>. The block can be bought for <price 20>.
        says: My cousin's a pirate, it turns out. It's on a poster. And he only went <here.way> for a drink of water.
        fact: He is not. <artist> draws wanted notices from whoever is handy.
        outcomes:
          - {when: The party buys the block, now: '<artist> has given the arsonist another face, that of a tax collector. For <price 20> <artist.he> will put anyone''s on the next notice, from a description.'}
          - {when: The method is exposed, now: '<t.ruler> has had to release fourteen people. <artist> must now draw from life, and offers the party a share of each reward to hold the sitters still.', news: Everyone on the wanted notices of <t.name> turns out to be innocent.}
      - tone: grim
        cast: {c: creature bandit, r: resident}
        truth: Outlaws pay <artist.first> to make their wanted notices unlike them. One of them, <c>, has since killed <artist.his> sister. <artist.he> has made a single true likeness, and gives it to any hunter. <r> of <r.home> will recognise the face, and knows where its owner lodges.
        outcomes:
          - {when: The killer is brought down, now: '<artist> cuts only true faces now, and has recut the old ones. Five outlaws have been taken by them. The rest know whose work it is, and <artist.he> sleeps in the woods.'}
          - {when: The killer learns of the likeness, now: 'The hut of notices is burnt, and <artist> was in it. Under the hearthstone is a pearwood block that will still print the murderer''s face.', effects: {kill: <artist>}}
  - name: Bandits' wives
    tone: plain
    where: [wooded, high, wet]
    never: [islet]
    cast: {eldest: person she}
    seen: A stockade holds washing, hens and a dozen children. <eldest> keeps the gate in a man's mail shirt, with a spear.
    twists:
      - cast: {d: dungeon}
        truth: The men went to rob <d> a year ago and never returned. The women keep up the gang's name with dummies and a drum, and still collect its tribute. One of those who pay it has begun counting the sentries. The women need to know whether any of the men is alive, and offer the gang's plan of the way in. All nine lie dead inside.
        says: Fifty cut-throats live in the stockade <here.way>. We leave the flour at the gate and run.
        fact: False. Only <eldest>, five other women and their children are left.
        promises: {d: "Nine men in the same green hoods lie dead in a heap. Each wears a lock of a woman's hair."}
        outcomes:
          - {when: The women learn that their men are dead, now: 'Locks of hair hang over the stockade gate. <eldest> has burned the dummies and is drilling the women with real spears. They will shelter the party, and want a part in any return to <d>.'}
          - {when: The bluff is discovered, now: 'No more flour is left at the stockade, and its neighbours have had the hens. <eldest> holds the gate with hungry children behind her, and will hire out as a guide for food.', news: The fifty cut-throats in the stockade were six women and a drum.}
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: The women have locked out their husbands, <g>, until they take a pardon on offer at <t>. It expires <due>. The men sulk in a ditch nearby, fearing a trap. Both sides want someone to go and learn whether it is honest.
        secret: <eldest.first>'s copy is folded short. The pardon excepts the chief, her husband, and she knows it.
        deadline: {days: 6, now: 'The pardon has lapsed. The women have taken over the banditry, and do it better. Their husbands still live in the ditch, and will sell the stockade''s secrets for a hot dinner.'}
        outcomes:
          - {when: The men take the pardon, now: 'The stockade is a farm, worked by meek ex-bandits. Their chief was hanged on the spot. <eldest> is bearing up wonderfully, and sends the party eggs.', news: 'A whole gang has been pardoned at <t.name>, all but one.'}
          - {when: The chief learns what the pardon leaves out, now: 'The other bandits are pardoned and indoors. Their chief has the ditch to himself, and will join any venture that takes him a long way from <eldest>, who has started sending out soup.'}
  - name: Wolf's head
    tone: plain
    needs: [wild]
    never: [tropical, glacier, salt-flat, islet]
    cast: {outlaw: person, c: creature poacher}
    seen: A bed of dry grass is ringed by three circles of string and rattles. <outlaw> is behind the party, with a bow.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <outlaw.first>, <c>, has hidden for twelve years from a charge of murder. The victim got better, and now sweeps the yard of <t.inn> in <t>. Anyone who brings him here gains a devoted guide to all of <region>.
        says: Poor soul's still hiding out <here.way> for a murder that never took. We've tried shouting, but you just get arrows.
        fact: True. <outlaw>'s victim recovered.
        outcomes:
          - {when: The victim is brought here, now: '<outlaw> has been cleared of murder, and was with difficulty stopped from committing it. <outlaw.he> will guide the party anywhere in <region>, by the most concealed route, whether or not they are hiding.'}
          - {when: The outlaw is dragged into town, now: 'Nobody in <t> would arrest <outlaw>, who has seen through that trick and gone back to the woods. There are five circles of string now, and a pit with the party''s name on it.'}
      - tone: grim
        cast: {r: person, home: settlement}
        truth: <outlaw.first>, <c>, is worth <coins 200> dead, and claims to be dying of a cough. <outlaw.he> asks the party to come back for the head, claim the bounty, and give half to <r> in <home>, who is raising <outlaw.his> son.
        secret: The blood on <outlaw.first>'s rag is a hare's. <outlaw.he> is well, and has murdered a shepherd who looked the same. That head, now in a barrel of brine, is the one that the party will find.
        outcomes:
          - {when: A head is taken in and the reward shared, now: 'The outlaw''s rings of string are rotting. <r> has the money, and the boy has shoes. An old woman goes round the farms asking after her child, a shepherd, who looked much like <outlaw>.'}
          - {when: The outlaw is taken for the murder of the lookalike, now: '<outlaw> has hanged, and the murdered shepherd is buried here. In <home> the outlaw''s son is growing up with a bow and the party''s names.', effects: {kill: <outlaw>}}
  - name: Stuck strongbox
    tone: wry
    cast: {boss: person, g: group bandit}
    seen: An iron chest lies dented and scorched, ringed by broken tools. Round it sit <g>, in bandages.
    twists:
      - cast: {t: settlement}
        truth: <boss> has been trying to open it for five weeks, and offers a third to anyone who can. It takes <thief locks>, and a needle makes the opener <save con> or sleep for a day. Inside are the tax rolls of <t>, worth <coins 150> there to restore or to burn.
        says: There's a new smithy <here.way>. They work all night, and swear dreadfully.
        fact: It is <boss>, failing to open a stolen tax chest.
        outcomes:
          - {when: The tax rolls are restored, now: '<boss> lives in the empty chest, out of the rain, and has given up crime. Everyone in <t> has been sent a bill for arrears, with the party thanked by name at the foot.'}
          - {when: The tax rolls are burned, now: 'Nobody in <t> owes anything, and <boss> is a hero there, to <boss.his> disgust. The gang have stolen another chest, and are hoping that the party will call.', news: The tax rolls of <t.name> have gone up in smoke.}
      - cast: {r: resident}
        truth: It holds <coins 400>, and the only key is with <r> in <r.home>, who was left it by a lodger and has no idea what it fits. <boss>'s face is too well known to go asking. The offer is a quarter, and <boss.he> means to pay it.
        outcomes:
          - {when: The key is fetched and the money shared, now: '<boss> paid up to the last coin, and the gang have left in disgust. <boss.he> keeps the chest as an honest bank, and will hold anything for the party. It has been well tested.'}
          - {when: The party keeps the key, now: 'The robbers have moved on to a falling rock, and there are more bandages. <boss> has heard who called on <r>, and is more hurt than angry. The others are angry.'}
      - truth: A child burglar had herself shipped inside, to rob the treasury it was bound for, and has been living on the biscuits she packed. It bolts from within. <boss> plans to try a bonfire <due>. She will serve whoever gets the chest away.
        secret: Crumbs lie under one rivet hole, and the chest sneezes if dust is blown into it.
        deadline: {days: 2, now: The chest stands open in a ring of ash. A singed child came out of it so angry that she now leads the gang. <boss> carries her biscuits.}
        outcomes:
          - {when: The chest is got away, now: 'The robbers sit round a square dent in the grass. The child burglar has told the party where to send for her, and can be posted to any address with a week''s biscuits.'}
          - {when: She is coaxed out, now: '<boss> and the child burglar have gone into partnership. The chest has been repainted, and they need some respectable people to deliver it to a treasury.'}
  - name: False plague
    tone: plain
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {doctor: person}
    seen: Yellow flags surround a farmstead. <doctor> comes to the gate in a waxed mask and begs the party to keep their distance.
    twists:
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: There is no plague, and <doctor.first> is a lookout. Inside, <g> are living comfortably on the food that charitable people from <t> leave at the gate, along with <coins 190> from robberies. The real family are made to groan at the windows.
        secret: The washing on the line includes riding breeches too big for any of the family, and one pillowcase embroidered with HELP.
        says: Keep clear of the farm <here.way>. Spotted fever. It's given them a terrible appetite, poor things.
        fact: False. <doctor> is a robbers' lookout.
        outcomes:
          - {when: The robbers are turned out, now: 'The yellow flags are down, and the farmer''s family are hoarse but free. They feed the party whenever they call, and ask them not to tell <t>, since the baskets are still coming.'}
          - {when: The robbers are made to believe in the plague, now: 'The gang have fled, examining each other''s tongues. <doctor> has stayed to nurse the family, and is getting a name as a healer, having lost nobody.'}
      - cast: {l: lair raider}
        truth: There is no plague. The flags were put up to keep off <l>, and have worked for two years. But now no buyer, midwife or suitor will come either. <doctor.first>, who is the farmer, has a daughter near her time, who will die without a midwife. The raiders watch the farm, and will attack if they see a visitor go in.
        outcomes:
          - {when: A midwife is brought in secretly, now: 'The flags still fly, and a baby cries behind them. <doctor> lets the party in by the back. No safer bed can be had within reach of <l>.'}
          - {when: The raiders are destroyed, now: 'The yellow flags have been cut up for baby clothes. <doctor> has two years'' cheese and wool unsold, and the party may take what they can carry.', news: That farm never had the plague at all., effects: {clear: <l>}}
  - name: Hired knife
    tone: plain
    never: [glacier, islet]
    cast: {killer: person, c: creature bandit}
    seen: <killer> is throwing knives at a man-sized sack, over and over, and does not stop for visitors.
    twists:
      - cast: {r: resident}
        truth: <killer.first>, <c>, took <coins 150> to kill <r> of <r.home>, studied the victim for a month, and now cannot do it. The client, a cousin, will send someone better <due>. <killer.he> offers the fee for help in staging a death.
        deadline: {days: 10, now: '<killer> sits idle by the sack. Another assassin has killed <r>, and the cousin who paid has inherited. <killer.he> will help anyone against assassin or cousin, for nothing.', news: There has been a murder in <r.home>., effects: {kill: <r>}}
        outcomes:
          - {when: A death is staged, now: '<r> has had a funeral, and goes about <r.home> by night. <killer> stands guard. Both want proof that the cousin paid for a murder.'}
          - {when: The cousin is exposed, now: 'The cousin is in gaol, and <r> has hired <killer> as a bodyguard. <killer.he> still practises here, and will teach the party how a victim is watched, and how to notice it.'}
      - tone: grim
        cast: {t: settlement}
        truth: <killer.first> is a baker, who means to kill the officer that had <killer.his> son flogged to death. The man drinks at <t.inn> in <t> every rest day, and fights as <c>. <killer.he> asks for lessons, and without help will certainly be killed.
        says: The baker's run off <here.way>, owing everybody.
        fact: <killer> is practising for a murder.
        outcomes:
          - {when: The officer is killed, now: '<killer> bakes in a clay oven here, with a price on <killer.his> head, and sleeps no better. Soldiers who knew the officer leave flour, and will pass the party through any picket.'}
          - {when: The baker is talked out of it, now: '<killer> has gone back to the ovens in <t>, and sells the officer a loaf each morning. The knives are still in the sack. <killer.he> asks the party, each time, when the law will come.'}
      - cast: {l: lair talks}
        truth: <killer.first>, <c>, is going blind and has one contract left, on whoever leads <l>. <killer.he> will split <coins 240> with a companion who walks alongside and whispers where the target stands. <killer.he> has enemies, and admits the blindness only under an oath of silence.
        secret: <killer.first> speaks to a spot a little to one side of each person. Towards a sound, <killer.he> never misses.
        outcomes:
          - {when: The last contract is carried out, now: '<killer> has retired to a hut here, quite blind, and teaches knife-throwing by ear. There is a new leader among <l>, who is hunting the assassin''s guide.'}
          - {when: The blindness becomes known, now: '<killer> has no more clients, and several old enemies on the way. <killer.he> has strewn the ground with dry twigs for fifty paces, and throws at the first that snaps.'}
  - name: Baby farm
    tone: grim
    needs: [settled]
    never: [wet, glacier, desert, salt-flat, mountains, islet]
    cast: {ganger: person, g: group bandit}
    seen: A board offers country air for unwanted children. <ganger> keeps a spotless cottage, with twelve small beds and nobody in them by day.
    twists:
      - cast: {t: settlement}
        truth: The children are down a lead mine behind the cottage, in seams too low for adults, with <g> at the top. They last about two years. Parents in <t> pay for their keep, and get happy letters. One mother has noticed that all the letters are alike, and has been turned from the door twice. The cottage holds <coins 260>.
        secret: Every pillow has a grey stain. The children have dug a way out to within a yard of daylight, and can be heard tapping.
        says: My sister's boy is boarded out <here.way>, and doing so well. They say it would upset him if she visited.
        fact: False. <ganger> works the children in a mine.
        outcomes:
          - {when: The children are brought up, now: 'The lead working is stopped with the cottage''s own stones. Most of the children are home in <t>. Four grey-faced ones were never sent for, and live here, and can wriggle through anything.', news: Boarded children have been found working in a lead mine.}
          - {when: The keeper gets away, now: 'The cottage is empty, with twelve beds made. <ganger> left by night with the strongest children and the signboard. A mother from <t> is following the cart, alone.', news: The children's boarding house has been found empty.}
      - cast: {d: dungeon}
        truth: <ganger.first> hires the children to tomb robbers, for narrow places, at <coins 10> a day and <coins 40> if not returned. Five are in the cellar, watched by <g>. One girl has come back from <d> three times, and can describe its first three rooms. She will tell nobody who does not get all five away.
        outcomes:
          - {when: All five are got away, now: 'The cottage is shut up, and the five children are on a farm nearby. The eldest has drawn the first rooms of <d> for the party. None of them will sleep with the door closed.'}
          - {when: The children are bought out, now: '<ganger> has repainted the board with the party''s money, and all twelve beds are taken. <ganger.he> greets them warmly, and has put the price up.'}
  - name: Witness shop
    tone: plain
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {agent: person}
    seen: Six soberly dressed people sit on a bench outside a cottage, each with a straw in one shoe. <agent> hears them recite.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: They will swear to anything for <price 25> each, or <price 40> with tears. Today they are learning how they saw a shepherd steal a horse, for a trial at <t> <due>. <agent.first> would switch sides for <price 160>. The shepherd has a dog and nothing else.
        says: If you need to have been somewhere else last night, there's a cottage <here.way> where they'll remember you.
        fact: True. <agent> hires out false witnesses.
        deadline: {days: 4, now: 'The false witnesses were a great success, and a shepherd has gone to the quarries for a horse that he never saw. His dog sits opposite their bench, and is putting them off.'}
        outcomes:
          - {when: The witnesses change sides, now: 'Six people have sworn that the horse stole the shepherd. He is free, and has sent the party a puppy. <agent> offers them the trade rate, with tears thrown in.'}
          - {when: The witnesses are exposed in court, now: 'The bench is empty, and a hundred old verdicts at <t> are in doubt. <agent> has found six people who clearly remember the party setting fire to something.', news: The court at <t.name> has noticed that it always has the same witnesses.}
      - tone: grim
        cast: {r: resident, g: group bandit}
        truth: These are hired witnesses. The oldest really did see a murder, by <g>, and having sworn to so much cannot get anyone to believe her. The killers know that she saw, and have left her cat dead on the step as a warning. Only <r> in <r.home> might listen, if she lived to get there.
        outcomes:
          - {when: She is heard and believed, now: 'The murderers have hanged on the old woman''s word, and she will not swear falsely again. She keeps <agent>''s hens, and can tell the party which witnesses in any trial were bought.'}
          - {when: She is hidden away, now: 'A hired witness''s place on the bench is empty. The killers call each week to ask where she went, and break something. <agent> is close to telling them that she left with the party.'}
  - name: Dog thief
    tone: plain
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, tundra, islet]
    cast: {thief: person}
    seen: Nineteen dogs of every size are tethered round a cart. <thief> goes among them with a bucket of liver.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: <thief.first> steals pets and waits for the reward, but can no longer go into <r.home> without being followed by every dog there. A partner is wanted to take them back, at half of <coins 10> a dog. The spaniel belongs to <r>, who has guessed.
        outcomes:
          - {when: The dogs go home for the rewards, now: '<thief> and the party are hailed in <r.home> as great finders of dogs. The same nineteen keep coming back for the liver, so the trade now runs itself.'}
          - {when: The thief is turned in, now: '<thief> has been sentenced to walk every dog in <r.home>, and does it here. <r> will lend the party the spaniel, which can follow a day-old scent if there is liver in it.'}
      - tone: grim
        cast: {l: lair raider}
        truth: These are the watchdogs of every farm for five miles. A go-between paid <thief.first> <coins 50> to remove them before a raid by <l>, who will come <due>. Loosed, the dogs run home.
        secret: <thief.first>'s own mother has one of the farms. Told what the dogs' absence is for, <thief.he> changes sides.
        says: Wolves have had every dog from the farms round here. You can hear the howling <here.way>.
        fact: The dogs are alive. <thief> was paid to clear the way for a raid.
        deadline: {days: 2, now: 'The farms for five miles round were raided in silence. <thief> sits among nineteen dogs that have no homes to run to, and can describe the go-between.', news: 'Raiders have fallen on the farms, and not a dog barked.'}
        outcomes:
          - {when: The dogs are loosed in time, now: 'The raiders met barking and pitchforks at every gate. The farms will each give the party a pup. <thief> hides in the cart, from the farmers and the go-between alike.', news: A raid on the farms has been beaten off.}
          - {when: The raiders are ambushed and destroyed, now: 'The watchdogs are home, and heads are nailed to the barn doors. <thief> has a rope waiting unless <thief.he> finds the go-between, who is somebody local, and asks the party''s help.', effects: {clear: <l>}}
      - tone: grim
        cast: {g: group bandit}
        truth: <thief.first> took them from a fighting pit, whose owners, <g>, will catch up <due>. <thief.he> gives a dog to anyone who seems kind, and the scarred mastiff to anyone who will stand and fight. The mastiff will die for the first person who does not hit it.
        deadline: {days: 2, now: 'The dogs are back in the fighting pit, and <thief> was given to them. The scarred mastiff broke its rope, and lies under the cart, letting nobody near the liver bucket.', effects: {kill: <thief>}}
        outcomes:
          - {when: The pit's owners are beaten, now: '<thief> has built kennels here, and the dogs'' ears are healing. The party may take any that will go with them. None can be trusted near a ring of shouting men.'}
          - {when: The dogs are scattered among new homes, now: 'The cart is empty, and every farm nearby has a scarred dog, and swears to having raised it. <thief> was caught and lamed, and told nothing. The pit is buying strays.'}
  - id: gibbet-picnic
    name: Fed gibbet
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {wife: person she}
    seen: A living man sits in an iron cage on a post. <wife> passes food up to him on a hay fork.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: Her husband was sentenced to hang there until dead, and the sentence did not forbid feeding. It has been two years, and his legs have set bent. Opening the cage is a capital crime, but <t.ruler> of <t> could pardon him. He stole a sheep. She has sold everything, and cannot leave him for long enough to go and ask.
        says: They gibbeted a man <here.way> two years back, and he's not dead yet. The devil feeds him.
        fact: False. <wife> keeps her husband alive.
        outcomes:
          - {when: He is pardoned, now: 'The gibbet cage hangs open. <wife> wheels her husband about in a barrow, for his legs will not straighten. He watched this road for two years, and remembers everyone who passed.', news: The man in the gibbet has been pardoned.}
          - {when: The cage is broken open, now: 'The gibbet has a new lock, and <t.ruler> has sworn to fill it with whoever broke the last. <wife> and her husband are in a cave nearby, with nothing to eat.'}
      - tone: grim
        cast: {m: landmark, c: creature bandit}
        truth: He is <c> who killed her sons, and she keeps him alive on purpose. He whispers of <coins 150>, buried fifteen paces west of <m>, for anyone who will free him or finish him. The money is there. She brings him a blanket when it freezes.
        promises: {m: "Fifteen paces west, <coins 150> is buried in a pot."}
        outcomes:
          - {when: He is finished off, now: 'Crows have the man in the cage. <wife> still comes each day with the fork and the blanket, and stands there. She has found out the name of the one who cheated her of her revenge.'}
          - {when: He is freed, now: 'The cage is open, and <wife> lies under it with the hay fork through her. The man has gone off bent double, on two sticks. He is making for the next farm, where her daughter lives.', news: The murderer in the gibbet is loose., effects: {kill: <wife>}}
      - tone: wry
        cast: {r: resident}
        truth: He is a paid substitute, at <coins 3> a day, for a rich man's son who was to be caged for a month. The month ended in spring, and nobody has come with the key. <wife.first> asks the party to tell <r> in <r.home>, who witnessed the bargain.
        secret: The lock has rusted through and would part at a tug. He knows, and the wages are mounting.
        outcomes:
          - {when: The bargain is enforced, now: 'The rich man has paid in full, and his son is in the cage at last. <wife> and her husband have a cottage opposite, and will serve any sentence for the party at cost.'}
          - {when: The rusted lock is pulled off, now: 'The substitute is free, unpaid and furious, having broken his contract by falling out. He and <wife> hold the party liable for his wages, and have a bill that grows daily.'}
  - name: Child gang
    tone: grim
    never: [glacier, desert, salt-flat, islet]
    cast: {captain: person}
    seen: A barricade of hurdles is held by nine thin children with slings. <captain>, who is twelve, demands a toll of anything edible.
    twists:
      - cast: {l: lair raider, t: settlement}
        truth: Their homes were burned by <l> while they were out picking berries. They have scouted the lair for months, and can lead the party there unseen. Their price is to come too. They have an aunt in <t>, and will not hear of going to her first.
        says: There's goblins <here.way>, by <here.landmark>. Small ones. Shoot on sight.
        fact: False. They are orphans, led by <captain>.
        outcomes:
          - {when: The raiders are destroyed, now: 'The children''s barricade is down. <captain> saw what was done at <l.place>, and does not sleep. They are ready to go to their aunt in <t>, if the party will walk with them.', effects: {clear: <l>}}
          - {when: The children are taken to their aunt, now: 'Eight orphans are fed and shod in <t>. <captain> ran away on the second night, and is back behind the hurdles alone, with a stolen knife and a map of the lair.'}
      - cast: {c: creature bandit}
        truth: While the party talk, the smallest two go through their packs, and each owner must <save wis> or lose <price 2d10>. It all goes to <c> whom they call Uncle, asleep nearby, who beats whoever brings least.
        secret: <captain.first> has sewn <coins 45> into a hem, to hire someone to deal with him.
        outcomes:
          - {when: Uncle is dealt with, now: '<captain> leads the children, and shares out the food by weight. They still steal, but not from the party, whom they tell of everyone who has passed the barricade.'}
          - {when: The children are taken from him, now: 'The hurdles have fallen, and the children are placed on farms. The man called Uncle goes from gate to gate with a bag of sweets, asking for them by name.'}
