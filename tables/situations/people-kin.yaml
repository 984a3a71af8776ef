situations:
  - name: Elopers
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {girl: person she, boy: person he}
    seen: <girl> and <boy> are resting under one cloak, footsore, with a birdcage between them. Both keep looking back.
    twists:
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: They need to reach a priest in <t> before her cousins reach them. The cousins, two hours behind, fight as <g>. The couple can pay only by naming the first child after the whole party. She will not abandon the bird, which sings whenever they hide.
        says: The chandler's girl has been carried off <here.way> by a brigand, with my ladder.
        fact: She carried the ladder. <girl>'s cousins are close behind.
        outcomes:
          - {when: They reach the priest, now: 'A birdcage hangs from a branch, empty. <girl> and <boy> are married in <t>, with a floor for the party to sleep on, and are learning a very long name by heart.'}
          - {when: The cousins catch them, now: '<boy> sits here alone with a black eye and the bird. It knows her whistle, and he needs someone to carry it past her father''s house until it answers.'}
      - tone: wry
        cast: {r: resident}
        truth: After three days together each is privately appalled, and too honourable to say so. Each takes a member of the party aside and begs to be kidnapped. <r> of <r.home> would swear that she had been visiting there all along, if asked nicely.
        outcomes:
          - {when: The elopement is quietly undone, now: '<boy> camps here, blissfully heartbroken. <girl> is home with her good name, thanks to <r>. Each will do the party any favour to keep the other from learning who asked.'}
          - {when: Each is told what the other said, now: 'The relief gave <girl> and <boy> their first good conversation. They have built a hut here, and hide other runaways for a cooling-off week.'}
      - tone: grim
        cast: {c: creature bandit, m: landmark}
        truth: <boy.first> is <c>, who has eloped with three girls and murdered each for her dowry. <girl.first> has brought hers, <coins 200>, in the bottom of the cage. He has told her of a chapel at <m>, where there is none. He means to kill her there <due>, and is anxious that the party should not come along.
        secret: He wears three women's rings on a bootlace, and there is a short spade in his bundle.
        deadline: {days: 3, now: 'The birdcage lies in a ditch with its floor prised out. <boy> is courting a dairymaid nearby, in a new coat, with four rings on his bootlace.', news: A girl who ran off to be married has never reached any chapel., effects: {kill: <girl>}}
        outcomes:
          - {when: He is unmasked and killed, now: '<girl> has three rings on a bootlace, and goes from farm to farm asking whose daughters wore them. She wants company when she digs at <m>.', effects: {kill: <boy>}}
          - {when: 'She is got away, and he escapes', now: '<girl> lodges at a farm here, and sleeps with the spade. <boy> has changed his name, and knows the face of everyone who could hang him.'}
  - name: Bricked-up farm
    tone: grim
    never: [glacier, desert, salt-flat, badlands, mountains, swamp, mangrove, islet]
    cast: {elder: person kin, younger: person kin}
    seen: A farmhouse has been bricked up from outside, all but one shutter. <elder> and a sibling, <younger.first>, live in the cart shed, and take turns to watch it.
    twists:
      - cast: {r: resident}
        truth: Their mother died at harvest and will not stop keeping house. She scrubs, bakes with ashes, and tucks in anyone she catches, so tightly that they must <save str> or take <damage 1d6>. She would rest if told that her work was done by someone whom she respected, and there is only <r> of <r.home>. Her children are ashamed to ask, since they bricked her in with their small brother still inside, and she has smothered him.
        says: They walled up their own mother, <here.way>, and there's still smoke from the chimney.
        fact: True. <elder>'s mother was dead already.
        outcomes:
          - {when: Their mother is told that her work is done, now: 'The bricks are down, and there are two graves in the orchard, one short. <elder> and <younger.first> give the party the house whenever they pass. Neither will sleep in it.'}
          - {when: She is destroyed by force, now: 'The farmhouse is a shell. <elder> and <younger.first> heard their dead mother calling them in to supper as she was destroyed, and bar the cart shed against the party. Each morning the step has been scrubbed.'}
      - cast: {v: valuable}
        truth: They say that their father is inside with a catching sickness, and pass bread through the shutter. He is perfectly well, and will stay there until he tells where he hid <v>. It has been five months. He whispers to strangers that it is theirs if they get him out. He can no longer walk.
        secret: <younger.first> slips meat under the bread, and would help if asked alone. The treasure is in the cart shed, under their bed.
        outcomes:
          - {when: The father is got out, now: 'The old man is carried about his farm in a chair by <younger.first>, and feeds the party whenever they come. <elder> was turned off with nothing, and has been seen watching the thatch.'}
          - {when: The children get the treasure, now: 'The last shutter is bricked up, with the father behind it. <elder> has new boots and a plough team. <younger.first> still leaves bread on the sill, and would tell a magistrate everything if taken to one.'}
  - name: Blood price
    tone: plain
    where: [open, high]
    never: [mountains, badlands, islet]
    cast: {payer: person}
    seen: <payer> is driving twenty-nine white cattle very slowly, and stops to count them again.
    twists:
      - tone: grim
        cast: {l: lair}
        truth: Thirty white cattle must be paid <due> as the price of a killing, or the other family takes <payer.first>'s son instead. One cow strayed towards <l.place>, and <payer.he> dares not follow because of <l.who>. It is grazing there unharmed. Any white cow will do. The boy, who is nine, is helping to drive them, and has not been told.
        says: That feud's settled at last. I passed the thirty white cows <here.way>.
        fact: There are twenty-nine, and <payer>'s son will make up the difference.
        deadline: {days: 2, now: '<payer> sits by the track with a child''s cattle switch. The other family took the boy and the twenty-nine, and <payer.he> is asking the price of swords.', news: 'A blood price has fallen one cow short, and a boy was taken for it.'}
        outcomes:
          - {when: Thirty white cattle are delivered, now: 'The feud is closed. <payer> and the boy herd other people''s goats here, owning nothing. Both families will stand surety for the party.'}
          - {when: The boy is hidden and the price left short, now: '<payer> went in the boy''s place, and lies under a cairn by the track. The dead man''s kin call it settled. The boy has begun to ask who they are.', effects: {kill: <payer>}}
      - tone: grim
        cast: {g: group bandit}
        truth: Twenty-five cattle are owed as the price of a killing. The dead man's brothers want blood instead, and steal one a night so that the price will fall short. They fight as <g>. The count is <due>, and <payer.first> offers guards any cattle left over.
        secret: The dead man's mother follows a mile behind, on foot. One word from her would stop her sons.
        deadline: {days: 5, now: 'The count came to twenty-four. <payer> lies under stones by the track, and <g.who> are eating white beef. Two of <payer.his> cousins have sworn revenge.', news: 'An old feud has broken out again, for want of one cow.', effects: {kill: <payer>}}
        outcomes:
          - {when: The price is paid in full, now: '<payer> grazes one lame heifer here, and sleeps with the door open. The brothers are sworn not to touch <payer.him>. Their oath says nothing of the party.'}
          - {when: The dead man's mother calls off her sons, now: 'A dead man''s mother has taken the white cattle, and <payer> too, to do his work for seven years. Her other sons obey her, and she will lend them once to the party.'}
      - tone: wry
        cast: {r: resident}
        truth: The man <payer.first> is paying for is not dead. <r> of <r.home> saw him last month, with a beard, working as a carter, and his family have collected for him twice before. <payer.he> has heard a whisper of this, and offers five cattle for the man himself.
        outcomes:
          - {when: The dead man is produced, now: '<payer> keeps a fat white herd here, and five of it are the party''s. The corpse works as cowman, and two other murderers have written asking to borrow him.'}
          - {when: The cattle are handed over, now: '<payer> lives here on nettles, with a receipt. The bereaved family have built a new barn, and their son has shaved and is picking quarrels with well-dressed travellers.'}
  - name: Shuttered tower
    tone: plain
    where: [high]
    never: [islet]
    cast: {heir: person he kin, mother: person she kin}
    seen: A farm is worked entirely by women. In its stone tower, a pale face shows at a slit, and <mother> sends up dinner on a rope.
    twists:
      - tone: grim
        cast: {c: creature poacher}
        truth: Her son <heir.first>, the last male of the family, has been indoors for fourteen years, since the rules of a blood feud spare anyone under a roof. The enemy's last man, <c>, waits on the hill. <heir.first> can bear no more, and means to walk out and be shot.
        secret: Any roof counts, even one carried on poles. The watcher is sick of the feud, and would honour it.
        says: There's a man <here.way> who hasn't been outdoors since he was twelve. It's that or be shot.
        fact: True. <mother>'s son <heir.first> is the last target of a feud.
        outcomes:
          - {when: He comes out under a carried roof, now: '<heir.first>, the farm''s son, walks the fields beneath a square of thatch on four poles, weeping at the distances. His old enemy carries one corner, and will guide the party over any hill in sight.'}
          - {when: The watcher is killed, now: '<heir.first> is free, and cannot make himself pass the door. His mother, <mother>, feeds the party like sons. On the hill, the dead man''s daughter has taken over his shelter and his bow.'}
      - tone: wry
        cast: {r: resident}
        truth: Her son <heir.first> and his four uncles are hiding from a blood feud that ended nine years ago, as <r> of <r.home> could tell them. The women found that the farm ran better this way, and shoot at the shutters now and then. The men drop notes begging for news of the war.
        outcomes:
          - {when: The men are told, now: 'Five pale men are running the farm into the ground. <mother> has moved into the tower, pulled up the rope, and drops things on the party.'}
          - {when: The party keeps up the war, now: 'The farm has never done better. <mother> gives bed, board and a cheese to the party whenever they will ride round the tower at dusk, shouting threats.'}
  - name: Duelling ground
    tone: plain
    never: [glacier, desert, salt-flat, badlands, islet]
    cast: {one: person, other: person}
    seen: Two swords are stuck in the turf, twelve paces apart. <one> and <other> stand by with a surgeon's bag, watching the sun.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: These are the seconds. Neither principal has come, and by the code they must fight in their place. They are old friends. They implore the party to drag either coward from <t.inn> in <t>, where the two are drinking together, and can dispute the ground for <due.left> more.
        says: There's to be a duel <here.way>, over a remark about a hat.
        fact: Half true. Only the seconds have turned up, and <one> is desperate.
        deadline: {days: 3, now: 'Both seconds aimed to miss, and <other> dodged into it. <one> tends the grave, and has challenged both principals, who have not replied.', news: A duel has been fought by two people who had no quarrel., effects: {kill: <other>}}
        outcomes:
          - {when: A principal is brought to the ground, now: 'Honour was satisfied by a nosebleed. <one> and <other> picnic here weekly, will second the party against anyone, and know thirty lawful grounds for postponement.'}
          - {when: The seconds are persuaded to break the code, now: '<one> and <other> have been posted as cowards, and live here in a tent, very happily. They have the surgeon''s bag, and are getting better with it.'}
      - tone: grim
        cast: {c: creature soldier}
        truth: A boy of seventeen has been goaded into meeting <c>, who has killed nine this way for pay from his victims' heirs. <one.first> and <other.first>, the seconds, want it stopped. A substitute is allowed, and the boy is too proud to ask. The professional always chooses the left-hand sword.
        secret: The right-hand sword rings dull. It has been filed half through below the hilt.
        outcomes:
          - {when: A substitute beats the duellist, now: 'The duellist is buried where he fell. <one> and <other> have his pocket book, which names every heir who paid him. The boy has not forgiven being saved.'}
          - {when: The filed sword is exposed, now: 'The duellist can get no one to meet him, and now does his killing in lanes. <one> and <other> keep the filed blade, and warn the party that he has asked for their names.'}
  - name: Waiting bride
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {bride: person she}
    seen: A wedding table is laid for sixty under a rotting awning. <bride> sits at the head of it, with a sling in her lap.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: The groom went to <d> three years ago, to get something to pay for all this. She no longer wants him, but cannot return the presents or marry the carter until he is known to be dead. Anyone who has searched there and will swear to it may have their pick of the presents.
        says: There's a wedding breakfast <here.way> that's been on the table three years. Don't have the trifle.
        fact: True. <bride> needs her groom declared dead.
        promises: {d: "A skeleton in a wedding waistcoat, with a list of presents in its pocket."}
        outcomes:
          - {when: The groom is sworn dead, now: '<bride> has married the carter, and the table is a hen house. The party may ride on any of his carts, and cannot leave without being given a sauce boat.'}
      - tone: wry
        truth: She inherits <coins 500> if married by her thirtieth birthday, which falls <due>, and her guardian has bought off five grooms. Anyone will do. She offers a prompt separation, and the cake. The guardian will arrive with a horsewhip.
        secret: The priest dozing under the table is the guardian's valet. A marriage by him would be void.
        deadline: {days: 2, now: '<bride> is thirty and penniless, and lives under the awning on cake. Her guardian has the money. She knows which night he takes it to the bank, and is a fine shot.'}
        outcomes:
          - {when: She is lawfully married in time, now: '<bride> has her fortune, a new awning and the horsewhip. She introduces one of the party as her first spouse, and is good for a loan.'}
          - {when: The false priest marries her, now: 'The guardian has the money, and the valet a new hat. <bride> sits on at the table with a law book, and needs the valet fetched, sober, before a judge.'}
      - tone: grim
        cast: {g: group bandit}
        truth: Her groom and both families were cut down at this table by <g>, who come back each year on the day to jeer and drink. That is <due>. She has poisoned the wine. She asks only for someone to cut down any who run. They will make her drink first, and she means to.
        deadline: {days: 2, now: '<bride> sits dead at the head of the table, with dead men down both sides. One robber did not drink, and has gone to raise his kin against the district.', news: 'Robbers have been found dead at a wedding table, and the bride with them.', effects: {kill: <bride>}}
        outcomes:
          - {when: The killers die and she lives, now: '<bride> has taken down the awning and buried her guests. She had made no plans for afterwards. She will go anywhere with the party, and brings the sling and what is left of the poison.'}
          - {when: Her plan is carried through, now: 'The bride''s grave is at the head of the table, and the killers'' pit at the foot. Women of the district leave bread there, and will hide whoever helped her.', effects: {kill: <bride>}}
  - name: Letter tree
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {writer: person}
    seen: A hollow tree is stuffed with love letters in two hands. <writer> is watching it from the undergrowth.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: <writer.first> has exchanged letters here for six years with someone never seen, and is watching to find out who. The answers grow on the inside of the bark. They come from the ghost of a suicide buried among the roots, who now urges <writer.him> to die here too. <r> of <r.home> knows of the grave, and that moving it would end this.
        says: There's a tree <here.way> full of love letters. Someone goes there every day, and has grown very thin.
        fact: True. <writer> is being courted by a ghost, and is half willing to join it.
        outcomes:
          - {when: The grave is moved, now: 'The bark of the letter tree is blank. <writer> still comes, and has not yet thanked the party, but writes letters for anyone who asks, and they are hard to refuse.'}
          - {when: The writer is taken away, now: 'The hollow tree is so choked with unanswered letters that the trunk has split. The newest are addressed to one of the party, and are very tender.'}
      - tone: wry
        cast: {g: group bandit}
        truth: The letters are a code. Each "kiss" is a guard and each "sigh" a hundred coins, and they tell <g> which carts to rob. <writer.first>, a carrier, has worked out that much, but is no hand at love letters, and needs one that will lead them into a trap.
        secret: One real proposal has got in among them, from the gang's clerk, and the informer has accepted.
        outcomes:
          - {when: A forged letter traps the gang, now: '<writer> carries the party''s goods free. The tree is used by real lovers again, one of whom was lately arrested for promising a dozen kisses on the north road.'}
          - {when: The informer and the clerk run off together, now: 'With nobody left who can read the code, <g.who> rob carts at random, and have had three loads of dung. <writer> offers to write to them with anything the party likes.'}
  - name: Bailiffs in residence
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {debtor: person, g: group soldier}
    seen: Every object on this farm has been chalked with a number. At the kitchen table sit <g>, eating, while <debtor> stands.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: <debtor.first> borrowed <price 30> for seed and now owes <price 210>, most of it the bailiffs' board. The sale is <due>, and the daughter is to be sold into service with the rest. In fact the loan was repaid, in front of <r> of <r.home>, who has not been asked, and whose oath would void the whole debt.
        says: That family <here.way> drank the farm away, and now the bailiffs are in.
        fact: <debtor> repaid the loan, and is being robbed.
        deadline: {days: 4, now: 'The farm is stripped to the hinges, and <debtor> sleeps in the ditch outside. The daughter was sold to a fuller for seven years. <debtor.he> knows which road they took.', news: 'A farm has been sold up for a seed loan, and the daughter with it.'}
        outcomes:
          - {when: The witness swears to the repayment, now: '<debtor> has scrubbed off every number, and keeps a bed for the party. Six neighbours have come with papers from the same lender, who has hired more men.'}
          - {when: The debt is paid for them, now: 'The bailiffs have moved to the next farm, with their chalk. <debtor> brings the party a tenth of every crop, unasked, and the children go thin for it.'}
      - tone: wry
        cast: {v: valuable}
        truth: Everything goes for <price 90>, and <debtor.first> is oddly calm. <debtor.he> asks the party to bid up to <price 5> for lot sixty, a stuffed pike, and bring it to the back lane. One bailiff has noticed the calm.
        secret: The pike's stitches are new, and it weighs too much. Inside is <v>.
        outcomes:
          - {when: The pike reaches the back lane, now: '<debtor> has bought the farm back, mostly by the lot, and the pike hangs over the hearth. Anything that the party needs hidden can go inside it.'}
          - {when: Someone else ends up with the pike, now: 'The farm is bare, and <debtor> is no longer calm. <debtor.he> has the name of every bidder, and is calling on them in turn with a gutting knife.'}
      - tone: wry
        truth: The creditor died two years ago without heirs, and the bailiffs have stayed on and learned to plough. <debtor.first> could not manage without them. An order recalling them has come, and all concerned are looking for somebody to be hopelessly in debt to.
        outcomes:
          - {when: The party becomes the creditor, now: 'The bailiffs have the hay in. They send the party a ham each quarter, with a report that the debtor is obstinate, and will distrain on anyone else in the slack season.'}
          - {when: The bailiffs are recalled, now: '<debtor> is free of debt and up to the waist in thistles. The bailiffs creep back on their days off to hoe, and will trade warning of any warrant for a lift.'}
  - name: Tontine
    tone: wry
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {one: person he, other: person she}
    seen: Two ancient people sit on facing porches, wrapped in rugs. <one> and <other> each ask tenderly after the other's cough.
    twists:
      - cast: {t: settlement}
        truth: They are the last of fifty subscribers, and the survivor takes <coins 800>, held at <t>. Each asks the party to give the other a fright, a rich dinner or a bracing walk, and hints at the will. Nothing else has kept them alive so long.
        secret: Each has willed everything to the other. If either dies, the second follows within the week.
        says: Two old dears <here.way> are devoted. Always sending each other cream cakes and opening each other's windows.
        fact: <one> and his neighbour are the last of a tontine, and each hopes to win.
        outcomes:
          - {when: One of them is helped into the grave, now: 'Both porches are empty, for the winner lasted five days. The fund lies at <t>, willed in a circle, and three nephews want the party to swear who died first.', effects: {kill: <one>}}
          - {when: They learn of each other's wills, now: '<one> and <other> have married, so as to get at each other''s food. Both are thriving, and between them remember every scandal in <t> for eighty years.'}
      - cast: {c: creature bandit, r: resident}
        truth: There were five subscribers left at midwinter, and three have had accidents. Each suspects the other, and wants a food taster. The killer is <c>, sent by the fund's clerk, who has spent it. <r> of <r.home> has seen the clerk pay the killer.
        outcomes:
          - {when: The clerk is exposed, now: 'With nothing left to win, <one> and <other> share one porch. They have been awarded the clerk''s house, and lend it to the party.'}
          - {when: Only the killer is stopped, now: '<one> and <other> each believe that the other hired the killer, and are rather flattered. The clerk has begun sending hampers. The post of food taster is open again.'}
  - name: Two husbands
    tone: plain
    never: [glacier, desert, salt-flat, tundra, badlands, islet]
    cast: {wife: person she kin, soldier: person he kin}
    seen: Two men work at opposite ends of one cottage yard, and do not speak. <wife> watches from the step.
    twists:
      - tone: wry
        cast: {l: lair}
        truth: Her husband <soldier.first> came home after seven years, to find himself mourned and replaced. The men have agreed that whoever first brings back a trophy from <l> shall stay. Both will die. She wants the contest spoiled, and would be content to keep the pair.
        says: She's got two husbands, <here.way>, both legal. You never saw such a woodpile.
        fact: True. <wife> fears they will get themselves killed.
        outcomes:
          - {when: The contest is spoiled, now: '<wife> keeps both, on alternate weeks. The one who is off duty will go anywhere with the party, and the woodpile can be seen from the next valley.'}
          - {when: One man is helped to win, now: '<soldier.first> has the cottage and a trophy that he cannot describe getting. The loser lives in the woodshed. <wife> takes his dinner out, and is gone for hours.'}
      - cast: {r: resident}
        truth: <soldier.first> came back from the wars as her husband, but is an impostor who nursed the real man as he died. She knows, and loves him. The other man is her brother-in-law, who wants her and the land, and is going to fetch <r> from <r.home> to expose him. The impostor would hang. She begs the party to win the witness over first.
        secret: The real man's boots, kept for seven years, are two sizes too big. She has stuffed the toes herself.
        outcomes:
          - {when: The witness is won over, now: '<soldier.first>, the impostor, has been accepted by the parish. He and <wife> will give any friend of the party a name and a past. The brother-in-law watches the lane.'}
          - {when: The couple are got away, now: 'The brother-in-law has the cottage to himself, and lets nobody in. <wife> and <soldier.first> keep a ferry under other names, and have sent the party word of where.'}
  - name: Herders' camp
    tone: plain
    where: [open]
    never: [tropical, farmland, islet]
    cast: {chief: person, g: group nomad}
    seen: Felt tents stand packed and ready on their carts, with grass growing through the wheels. Round the last one sit <g>.
    twists:
      - tone: grim
        truth: They cannot move while the old chief is dying, and she has lingered since spring. The grazing is gone and the neighbours are arming. Her heir, <chief>, offers two horses to any outsider who will cure her, or ask her what she is waiting for.
        secret: She hums one lullaby. She will not die until she sees her banished son, who is camped a mile off and afraid to come.
        says: The herders have settled <here.way> for good, and mean to take our hay.
        fact: <chief> longs to leave, and cannot until the old chief dies.
        outcomes:
          - {when: The banished son is brought to her, now: 'The old chief died that night, and lies under a mound ringed with horse skulls. <chief> has moved the herds. The son stays to keep the grave, with two horses for the party.'}
          - {when: The camp is made to move while she lives, now: 'The herders'' old chief died on a cart, in the first mile. One tent remains, where her son sits with the body that he came too late to speak to. <chief> shuns the party.'}
      - cast: {b: great-lair}
        truth: For nine generations their route has run past <b.place>, and last year they lost a third of the herd there to <b.who>. Anyone who keeps it occupied for the half day it takes to pass is adopted by <chief>, with a tent, a horse and a place in the line.
        outcomes:
          - {when: The herd gets safely past, now: 'A felt tent stands here with the party''s mark on the door, and a horse beside it. <chief> leaves a child to mind them, and expects the same service on the way back.'}
          - {when: The herders are shown another way, now: '<chief> camps here between marches, with thinner cattle but all of them. The new route crosses other people''s hay, and <chief.he> asks the party to settle terms with the farmers.'}
      - cast: {t: settlement}
        truth: Four of their children went to see the market at <t> and were locked up as vagrants. <chief> has been turned away three times. If they are not back <due>, the riders will fire the crops. Fetching them earns a horse each.
        deadline: {days: 5, now: 'The carts are drawn into a ring, and the horses smell of smoke. The children are still locked up. <chief> holds four reapers from <t>, and needs a go-between.', news: Herders have fired the crops round <t.name>., effects: {dear: <t>}}
        outcomes:
          - {when: The children are lawfully released, now: 'The herders have moved to fresh grass nearby, and <chief> trades cheese and hides at the gate of <t>. The party can always change a tired horse here.'}
          - {when: The children are broken out, now: 'Only pale rings in the grass remain, and a tethered horse for each rescuer. <chief> has gone beyond reach, and <t.ruler> is asking who came to town that night.'}
  - name: Wet nurse
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {nurse: person she}
    seen: Two babies lie in one cradle outside a cottage. <nurse> looks from one to the other, holding a ribbon.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: One is hers and one is heir to an estate, and the ribbon came off in the bath. The parents come <due>. <r> of <r.home> was at the birth, and knows that the heir has a mole behind one ear. She half hopes that the party will lie.
        says: That nurse <here.way> has swapped her own brat for the lord's.
        fact: She may have. <nurse> has muddled them, and needs a witness to the birth.
        deadline: {days: 3, now: '<nurse> tossed a coin, and has one baby left. It has a mole behind one ear, and she has begun to wonder aloud about the way it looks at the furniture.'}
        outcomes:
          - {when: The true heir is sent home, now: '<nurse> is raising her own child, on a pension for her great care. She has the run of the estate''s kitchen, and can get the party in by it.'}
          - {when: Her own child is sent to be the heir, now: '<nurse> dandles the rightful owner of six farms, and keeps its bonnet well down. She will do anything for the party. <r> has asked to see the baby.'}
      - tone: grim
        cast: {c: creature bandit}
        truth: One baby is hers, and the other is heir to an estate. The heir's uncle has sent <c> to smother the child <due>, and has paid her <coins 50> to mark the right one with the ribbon. If she marks neither, both will die. She has not slept, and will beg help of anyone armed.
        secret: The uncle's note, in his own hand, is stuffed in a crack of the cradle. It would hang him.
        deadline: {days: 2, now: 'The cradle holds one child, and the ribbon is gone. <nurse> does not speak. She has kept the money that the dead heir''s uncle paid her, for anyone who will go and find him.', news: The infant heir to an estate has died at nurse.}
        outcomes:
          - {when: The killer is stopped, now: 'Both babies live. <nurse> has moved the cradle to the loft and drawn up the ladder. The heir''s uncle is free, and can afford another killer.'}
          - {when: The uncle is brought to trial, now: 'The infant heir''s uncle has hanged. <nurse> is raising both children under guard, and the heir''s mother owes the party a great favour.', news: A gentleman has been hanged for plotting against a baby.}
  - name: Spite wall
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {builder: person, neighbour: person}
    seen: A wall thirty feet high and twenty long stands a yard from a cottage window. <builder> is on top, adding to it.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: <neighbour>, in the cottage, called the builder's baby bonny, and was heard to say bony. The wall now leans, and will fall on the cottage in the next gale. Neither will budge. <r> of <r.home> was there and knows that it was misheard. The children of both houses have saved up a hedgehog for a peacemaker.
        says: They're building a castle <here.way>. One wall so far.
        fact: It is only spite, over a remark that <builder> misheard.
        outcomes:
          - {when: The remark is explained, now: '<builder> and <neighbour> have made the wall into a dovecote, and are embarrassingly civil. Either will do a day''s masonry for the party. The hedgehog awaits collection.'}
          - {when: The wall is pulled down, now: '<builder> and <neighbour> are united at last, in a lawsuit against the party. They sit on the rubble together, drafting it, and offer stone at <price 1> a cartload.'}
      - tone: grim
        cast: {m: landmark}
        truth: <neighbour>, who lives in the cottage, begged for the wall. <neighbour.his> son was hanged at <m>, and his ghost looks in at the window each dusk, however high they build. Burial would lay him to rest, but neither dares go. His bones lie in a ditch ten paces north of where he hanged.
        secret: He hanged for stealing his master's purse of <coins 45>, and was innocent. It had slipped into the lining of a coat that his master lent him, and is still there, with the bones.
        promises: {m: 'In a ditch ten paces north lie the bones of a hanged boy, in a coat too good for him.'}
        outcomes:
          - {when: The boy is buried, now: 'The wall is coming down a course at a time. <neighbour> sits at the window each dusk, missing him. <builder> has slept, and will build anything that the party asks.'}
          - {when: His name is cleared, now: 'The hanged boy came once more, to the door, and was let in. <neighbour> keeps the coat on a peg. His master has been shunned off his land, and blames the party.', news: A servant hanged for theft has been proved innocent.}
  - name: Wife sale
    tone: wry
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {wife: person she kin, husband: person he kin}
    seen: <wife> stands on a tub with a ribbon for a halter, calling out her own good points. Her husband <husband.first> holds the hat.
    twists:
      - cast: {g: group bandit}
        truth: It is the only divorce the poor can get, and all was arranged for her sweetheart to bid <price 2>. He has been locked in a privy by <g>, whose master is bidding in earnest. She begs the party to go to <price 40>, or find the privy.
        says: There's a wife to be sold <here.way>. It's all agreed, she's baked a cake for it.
        fact: Half true. An unwanted bidder is after <wife>.
        outcomes:
          - {when: She goes to her sweetheart, now: '<wife> lives here with her sweetheart, and her old husband <husband.first> comes on rest days for cake. All three will swear to anything for the party. The outbid master has bought up their rent.'}
          - {when: The rich bidder gets her, now: '<husband.first> sits on the tub with a full hat, ashamed. His wife <wife> has got hold of her purchaser''s keys, and sends word that she will leave a door open for anyone with a cart.'}
      - cast: {r: resident}
        truth: He has sold her nine times. She stays one night, and comes home with the spoons. <r> of <r.home> lent a good set to the last buyer, and has come to bid. She is an excellent burglar, and open to other work.
        secret: The tub clinks when she stamps. It holds <coins 130> in cutlery.
        outcomes:
          - {when: The trick is exposed, now: '<wife> and her husband <husband.first> sit in the stocks here on market days, while nine buyers sort spoons. She can get out of them whenever the party has work for her.'}
          - {when: She is bought and put to better use, now: '<wife> keeps the tub as an office, and will burgle any house for a third. Her method requires that someone first sell her to the owner.'}
  - name: Old folks' hill
    tone: plain
    where: [high]
    never: [islet]
    cast: {eldest: person she}
    seen: Seven very old people are camped on a bare height, among old bones. <eldest> is skinning a hare.
    twists:
      - tone: wry
        cast: {l: lair beast}
        truth: Each was carried up by a weeping son, and they have never eaten better. They howl at night to discourage visits. Lately <l> have found their snares. They know every path in <region>, and will teach them to whoever gets rid of the competition.
        says: We take our old ones <here.way> when it's time. You can hear their ghosts, and smell them frying onions.
        fact: Half true. <eldest> and the others are alive and thriving.
        outcomes:
          - {when: The beasts are got rid of, now: 'The seven old folk have built a smokehouse and taken in an eighth. <eldest> will show the party any path in <region>, at her own pace, with remarks.', effects: {clear: <l>}}
          - {when: Their families are told, now: 'The seven old folk have been fetched home to sit by the fire and be spoken to loudly. <eldest> has escaped already, and wants help with springing the other six.'}
      - tone: grim
        truth: Their farms have had two failed harvests, and these seven walked up by themselves so that the children could eat. The hare is their last. Three sacks of grain would bring them home, but they will take no charity. They would accept it as payment for what they remember of the country's wells, paths and graves.
        secret: Asked about past famines, <eldest.first> remembers a sealed pit of grain under their own threshing floor.
        outcomes:
          - {when: Grain is traded for their memories, now: 'The seven old folk have gone home with grain. <eldest> climbs back each week to meet the party and go on paying, with one forgotten well, path or grave each time.'}
          - {when: The old grain pit is opened, now: 'The hill is empty. Below it the farms have bread and seed, and <eldest> has the seat by the fire. No household there will let the party pay for anything.', news: A starving hamlet has found grain under its own threshing floor.}
  - name: Bear leader
    tone: wry
    where: [wooded, high]
    never: [islet]
    cast: {leader: person, c: creature bear}
    seen: <leader> sits with <c> in a ruff, sharing a loaf. The chain between them is not fastened at either end.
    twists:
      - truth: The bear is too old to dance, and <leader.first> has brought her here to set her free, four times. She always gets home first. A baiting pit has a lien on her for <price 70>, due <due>. She would follow anyone who plays the pipe, and defend them.
        says: There's someone <here.way> trying to teach a bear to catch fish. Gets in the water and shows it.
        fact: True. <leader> is trying to set her free.
        deadline: {days: 6, now: '<leader> sits alone with the ruff. The bear is at the baiting pit, where she has so far only danced at the dogs, and the owner is sending for bigger ones.'}
        outcomes:
          - {when: The lien is paid off, now: '<leader> and the bear have retired here, to a cave with a door. She is set free every morning. Both will guard anything that the party cares to leave.'}
          - {when: The bear is piped away, now: '<leader> sits here hugely relieved, in tears, and tells the pit''s men that she has gone wild. She turns up wherever the party plays a tune, expecting half a loaf.'}
      - cast: {r: resident}
        truth: <leader.first> believes that the bear is <leader.his> brother, enchanted, and has spent <coins 300> on cures. The brother left his clothes by a cave to escape his debts, and writes to <r> in <r.home>. <leader.he> will follow anyone who has a lead, and bring the bear.
        secret: The bear is female, as anyone who dares to look can tell. <leader.first> thinks that part of the curse.
        outcomes:
          - {when: The brother is produced, now: '<leader> has compared the lost brother with the bear, and kept the bear. The brother fetches its water, and offers the party his creditors'' names in return for being lost again.'}
          - {when: A cure is staged, now: '<leader> tells everyone that the party can lift enchantments. Waiting here for them are a woman with a frog, a man with a goose, and the bear.'}
  - name: Dwarves' claim
    tone: wry
    where: [high]
    never: [islet]
    cast: {g: group dwarf}
    seen: A shepherd's family sit outside their own hut. Inside, <g> have taken up the floor and are being very polite about it.
    twists:
      - cast: {a: age}
        truth: The dwarves hold a lease from <a>, with six hundred years to run, and have come back for a dropped chisel. The family offer a year's cheese to be rid of them. The dwarves will mend anything for life for whoever finds it, since the dwarf who borrowed it cannot marry until it is returned.
        secret: The shepherd's gate is pinned with a very fine chisel, and has been for generations.
        says: Dwarves have struck gold under a shepherd's hut <here.way>.
        fact: They have an old lease, and have lost a chisel.
        outcomes:
          - {when: The chisel is returned, now: 'The floor is back, and level for the first time. One newly married dwarf has stayed to make the shepherd a gate, and will mend whatever the party brings.'}
          - {when: The dwarves are left to dig, now: 'The hut stands on props over a shaft ninety feet deep, beautifully finished. The family live in the second gallery, and let out the third. The gate still swings sweetly.'}
      - cast: {d: dungeon}
        truth: The shepherd's ancestor borrowed two coins from theirs, and with interest they now own the hill. They do not want it, but a debt cannot be forgiven. They would take a service in lieu from any proxy, namely exact measurements of the first three rooms of <d>.
        outcomes:
          - {when: The measurements are delivered, now: 'The shepherd owns his hill again. Nailed to the door is a note from <g.who>, observing that one wall of <d> is four feet thicker than it need be.'}
          - {when: The debt is left to stand, now: 'The dwarves own the hill, and are miserably learning about sheep. They have shorn them square. Any reasonable offer for the place would be an insult, but they will wager it.'}
  - name: Elf's courtship
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {woman: person she, c: creature elf}
    seen: A woman of eighty stands behind her barred door. Outside, very still, stands <c>, holding flowers that are wet with another season's dew.
    twists:
      - tone: wry
        cast: {m: landmark}
        truth: He asked <woman> to wait a moment, sixty-two years ago, while he picked them. She would like him to understand what he has done, and has run out of pans. He would like her brought to <m>, where they met, as soon as she is ready.
        says: An old woman <here.way> has got a young man calling. After her money, of course. She threw a pan at him.
        fact: He is an elf, and sixty-two years late for <woman>.
        outcomes:
          - {when: She is brought to where they met, now: '<woman> has told the elf what sixty-two years are, and he has grasped some of it. He now does her washing-up. Asked anything about the woods, he answers at once, anxiously.'}
          - {when: He is sent away, now: '<woman> has the flowers in a jug, where they do not fade, and will give the party one. The elf said that he would give her a moment to calm down.'}
      - tone: wondrous
        cast: {v: valuable}
        truth: The elf has come to this door every twentieth spring for six hundred years, and has courted <woman>, and all her mothers before her, in the same words. Her granddaughter comes of age <due>, and means to follow him into the wood. <woman.first> gives <v>, one of his presents, to whoever sends him away for good.
        secret: He wants no bride. The women descend from a friend whom he promised to watch over, and he knows no other excuse for a visit.
        deadline: {days: 7, now: 'The door stands open. The granddaughter has walked into the wood with the elf, and <woman> sits on the step. Each morning there are two sets of prints in the dew, a little further off.'}
        outcomes:
          - {when: He is sent away for good, now: <woman> leaves her door unbarred. For the first time in six hundred years the well has frozen and a fox has had the hens. She wants to know what else the elf kept off.}
          - {when: He is brought to tell his reason, now: 'The elf has a stool by the hearth, and is telling <woman> the lives of twenty of her mothers. He will tell the party what stood anywhere in this wood, in any year.'}
      - tone: wondrous
        truth: <woman> is the elf's mortal daughter. She is dying, and has barred the door so that he will not see it. He has sung the year to a halt outside, so that no leaf falls, and while he sings she cannot die, or sleep. He will give his bow, worth <coins 150>, to be let in. She asks only that someone tell him to stop.
        outcomes:
          - {when: He is told to stop singing, now: 'All the leaves came down in one breath. <woman> lies under them, and the elf sits by, learning the winter. He will sing one hour to a standstill for the party, once.', effects: {kill: <woman>}}
          - {when: He is let in, now: '<woman> died with her father''s hand over her eyes. The elf has gone, and his song has stayed in the cottage, where no wound worsens and no candle burns down.', effects: {kill: <woman>}}
  - name: Laid places
    tone: plain
    where: [open, hills]
    never: [tundra, scrub, islet]
    cast: {g: group halfling}
    seen: A low table is laid for fifty outside a row of round doors, most of them nailed shut. At one end sit <g>, eating in silence.
    twists:
      - tone: wondrous
        truth: The rest of the hamlet followed a piper into the hill seven years ago. For one minute each year the turf turns clear as water, and they stand there in the gold light, not a day older. Any who are handed their favourite dish in that minute are freed. It comes <due>, and there are too few hands to serve. Each helper who makes <check dex> frees 1d4 of them, who bring out a tune that will open one barrow.
        secret: One place has no dish. Nobody living remembers what that child liked, but it is scratched on the wall by her bed.
        says: The little folk <here.way> lost their kin to fever, and still cook for them, poor cracked things.
        fact: Their kin are alive in the hill, and can be won back.
        deadline: {days: 3, now: 'The hill has opened and shut, and two halflings were won back, who do not know their grown sisters. The other dishes cool on the grass. Music comes up through the turf.'}
        outcomes:
          - {when: Most of the hamlet is won back, now: 'The nails are out of the round doors. Those who returned cast their shadows towards the hill, and will teach the party a tune that will open one barrow.'}
          - {when: The last child is handed her dish, now: 'Every place at the table is filled. The hill has gone dull, and the piper sits on top of it, alone, asking travellers who it was that remembered.'}
      - tone: grim
        cast: {l: lair man-eater}
        truth: Each full moon one halfling goes to be eaten by <l>, so that the others will be left alone. The lot falls on the heaviest, and each overeats in secret, hoping to be chosen and spare the rest. They offer <coins 150>, the savings of the dead, to have the eaters killed. The last swordsman they hired ran away.
        outcomes:
          - {when: The man-eaters are destroyed, now: 'The scales have been thrown down the well. The halflings have little appetite now, but lay places for the party every night, and have unnailed a house for them.', news: The little folk have stopped drawing lots., effects: {clear: <l>}}
          - {when: The halflings are led away, now: 'Every round door is nailed shut, and the table is laid with leaves. At the full moon <l.who> come to it, and then go on to the next farms.'}
  - name: Fever hut
    tone: grim
    where: [wet]
    never: [islet]
    cast: {girl: person she}
    seen: A hut on a mudbank has a rag tied to its door. <girl>, aged ten, is doing a grown family's work outside it.
    twists:
      - cast: {r: resident}
        truth: Her parents and brothers lie inside with marsh fever, and will die <due> without bitter bark. <r> of <r.home> has some put by, and wants <price 30>. She offers the family's punt. Anyone who goes in must <save con> or be ill for a week.
        says: Nobody's seen the eel catcher's family at market, only the little girl, <here.way>. She says they're busy.
        fact: Half true. <girl>'s family are down with fever.
        deadline: {days: 5, now: '<girl> is digging in the mudbank with a paddle, and the holes keep filling. She has the punt, knows every channel, and has nobody to tell her not to go with strangers.'}
        outcomes:
          - {when: The bark is brought in time, now: 'The rag is off the door, and a yellow, shaky family is setting eel traps. <girl> has slept for three days. Her father will pole the party anywhere in the marsh.'}
          - {when: The girl is taken away from it, now: 'The hut has fallen in on its dead. <girl> is fed and safe with <r> in <r.home>, and has twice been caught on the way back, carrying stolen bark.'}
      - cast: {g: group bandit}
        truth: Her family died of fever a month ago, and she has buried them. She shouts to them through the door when strangers come, because <g> want the hut and are afraid of her father. The men have begun to wonder why he never answers.
        secret: Four mounds behind the hut are planted with beans. Her father's crossbow is loaded, and aimed at the landing.
        outcomes:
          - {when: The men are driven off, now: '<girl> keeps the hut, and has stopped shouting through the door. She tells strangers that the party are her uncles and aunts, and due back any day. There are always eels for them.'}
          - {when: She is found another home, now: 'The hut is a robbers'' landing now, kept by <g.who>. <girl> has told the party which plank is rotten, and asks only that someone tend her family''s graves.'}
  - name: Runaway serfs
    tone: plain
    where: [wet, wooded]
    never: [islet]
    cast: {elder: person, g: group soldier}
    seen: Three families live under turf roofs, and cook only at night. A post by the spring has a year's worth of notches.
    twists:
      - tone: grim
        truth: They are runaway serfs. By law they are free after a year and a day uncaught. Their lord's men, <g>, are beating the country with dogs and will be here <due>, two days too soon. <elder> needs them delayed. The last runaways were hamstrung.
        secret: The notches skip a week when everyone had fever. They are free already, and the hunters' own warrant proves the date.
        says: There's smoke at night <here.way>, where nobody lives. I've not seen it, and nor have you.
        fact: True. <elder> leads runaways who are nearly free.
        deadline: {days: 4, now: 'The turf roofs are kicked in. <elder> was left by the spring, hamstrung, as a notice to others, and knows which manor the children were taken to.', news: 'Three families of runaways have been taken, two days short of their freedom.'}
        outcomes:
          - {when: They are held free by law, now: 'Smoke rises here by day. <elder> has started a fresh post for newcomers, and the three families will hide anyone whom the party sends.', news: Three families of serfs have lasted their year and a day.}
          - {when: The hunters are killed, now: 'The families are free, and there are dogs and men sunk in the mud behind the spring. <elder> jumps at every horn. The lord is offering money for the party''s names.'}
      - tone: grim
        cast: {r: resident}
        truth: <elder> hides these runaway serfs for a third of all they grow, and has told them that freedom comes after three years. It comes after one, as <r> of <r.home> could tell them. Sooner than lose them, <elder.first> will sell them to their lord's men, <g>, and has already sold a woman who found out.
        outcomes:
          - {when: The runaways learn that they are free, now: 'The families keep their whole crop. <elder> carries water for them, on a rope, until the one who was sold is bought back. They ask the party to find her.'}
          - {when: The lord's men are sent for, now: 'The huts are empty, and <elder> has a new mule. There is fresh turf on the roofs, and a blank post by the spring, ready for the next to come.'}
      - tone: wry
        cast: {l: lair talks}
        truth: They are runaway serfs, who pay rent to <l>, and find them better landlords than the last. Now <g> have come to rescue them. <elder> needs somebody to get between the two sides before a rescuer is killed and an army follows.
        outcomes:
          - {when: The rescuers are talked into going home, now: 'The lord''s men have reported everyone eaten, and two have come back to ask about a plot. <elder> will introduce the party to <l.who> on rent day.'}
          - {when: A rescuer is killed, now: 'Officers are pacing out a camp by the spring, and the serfs have moved in with their landlords at <l.place>. <elder> comes out at night, looking for someone to carry terms.', news: 'A lord is raising men to rescue his serfs, who are resisting.'}
  - name: Gambler's stake
    tone: grim
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {winner: person, loser: person}
    seen: <winner> sits outside a farmhouse in travelling clothes, with a deed. <loser> and five children stand in a row, with their eyes down.
    twists:
      - cast: {r: resident}
        truth: <winner.first> has won the farm at cards, and the family's labour for life. <loser.first> lost on purpose. Every tenth year something climbs out of the well and drowns whoever owns the farm. It comes next <due>. <r> of <r.home> has heard that a cartload of quicklime would kill it. Once warned, <winner.he> brings out the cards, and tries to lose the deed to the party.
        says: That family <here.way> has no luck at cards. Lost the farm three times, and always got it back somehow.
        fact: They lose it on purpose. <winner> is the latest, and will be killed in their place by the thing in the well.
        deadline: {days: 6, now: 'A wet trail runs from the best bed to the well. <loser> has the farm back for ten years, and is teaching the eldest child to lose at cards.', news: A stranger who won a farm at cards has left without taking a coat., effects: {kill: <winner>}}
        outcomes:
          - {when: The thing in the well is killed, now: 'The well is full of lime. <loser> has dragged it for the bones of three owners, and asks the party to take them home. <winner> has left the deed on the gatepost.'}
          - {when: The deed is passed to another, now: '<winner> has fled, and <loser> works the farm with lowered eyes. The well is dry and its rope is gone. Whatever lived there is travelling by ditches towards whoever holds the deed.'}
      - cast: {c: creature bandit}
        truth: <winner.first>, <c>, used marked cards, and has a buyer coming for the children's labour <due>. <winner.he> cannot refuse a game, and will stake the deed against <price 200>. The eldest girl has worked out the marks, and can signal <winner.his> hand to whoever plays.
        secret: Each card's back shows a basket of cherries, and their number gives its value.
        deadline: {days: 2, now: '<loser> hoes alone, while <winner> watches from the porch. The five children went east on a brickmaker''s cart, and the eldest has dropped a playing card at each turning.'}
        outcomes:
          - {when: The deed is won back, now: '<loser> has the farm, and has nailed the pack to the barn door. The eldest girl does not trust that to last, keeps the deed herself, and will read any marked cards for the party.'}
          - {when: The cheat is run off by force, now: 'The family is together, but <winner> got away with the deed, and is taking it to a court. <loser> keeps the children packed, and needs someone to swear to the marks.'}
  - name: Tinkers' wake
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove]
    cast: {heir: person, g: group pedlar}
    seen: A painted wagon is heaped with brushwood, ready to burn. Round it <g> are drinking, and <heir> holds back the torch.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: All a dead tinker owns must burn with him <due>, and no kin may enter. Inside are <coins 160> and his plan of the first three rooms of <d>. <heir.first> wants only the dead man's fiddle, and an outsider who can get in and out unseen, with <thief sneak>, may keep the rest.
        says: The tinkers are burning their king's wagon <here.way>, with all his gold in it. Wicked waste.
        fact: True. <heir> would like some of it rescued.
        deadline: {days: 2, now: 'Four iron tyres lie in the ash, round a lump of melted coin that no tinker will touch. <heir> is trying to remember the old man''s tunes on a borrowed fiddle.'}
        outcomes:
          - {when: The fiddle is got out unseen, now: '<heir> camps by the ashes, playing a fiddle that everyone agrees is very like the old one. Tinkers mend the party''s gear for nothing, without saying why.'}
          - {when: The thief is seen, now: 'The wagon is burned, and <heir> is cast out and lives under a hedge here. Tinkers have chalked a sign on the party''s packs, and every pan that they buy leaks.'}
      - tone: wry
        truth: The old man is not dead. He wanted to hear what people would say, and only <heir.first> knows, and he has fallen asleep. Confessing means banishment for both. <heir.he> needs a diversion long enough to get him out and a pig in.
        secret: Between the songs, the wagon can be heard to snore. His wife hears it too, and is holding the torch.
        outcomes:
          - {when: He is swapped for a pig, now: 'It is remembered as the best-smelling funeral in years. The old man lives in a barn here as <heir>''s new uncle, knows every road, and has a list of what people said.'}
          - {when: He wakes in front of everyone, now: '<heir> and the old man are banished, and share a handcart here. His wife has kept the wagon, holding that he is dead in law. He wants his teeth fetched out of it.'}
      - tone: grim
        cast: {r: resident}
        truth: The old tinker in the wagon was beaten to death, and by custom the fire cannot be lit until the killer's name is spoken. <r> of <r.home> saw a miller do it, and is afraid to say. The mourners will pick a local by lot <due>, and burn that person's house too. <heir.first> begs the party to find the real killer first.
        deadline: {days: 3, now: 'The wagon is ash, and so is a weaver''s cottage, with the weaver. <heir> has stayed behind to dig the grave. Tinkers are being stoned off every road, and the mill still turns.', news: Tinkers have burned a weaver in his house.}
        outcomes:
          - {when: The miller is named, now: The wagon has burned and the miller has hanged. <heir> has cut a mark on the party's staves that opens any tinker's camp. The miller's sons have been calling on <r>., news: A miller has been hanged for killing a tinker.}
          - {when: The mourners are made to leave without a name, now: 'The wagon stands unburnt under its brushwood, and a small hammer taps inside it all night. <heir> keeps watch there, and cannot go until somebody says who did it.'}
  - name: Lost heir
    tone: wry
    where: [open, wet, wooded]
    never: [tundra, mangrove, islet]
    cast: {lawyer: person, herd: person}
    seen: <lawyer>, in ruined town shoes, is following a swineherd about with a document. <herd> keeps the pigs between them.
    twists:
      - cast: {t: settlement}
        truth: <herd.first> has inherited a tannery in <t> and <coins 700>, and will not leave the pigs. <lawyer.first> may not go home without a signature. The swineherd would sign for anyone who first drove the whole herd there without losing one.
        secret: A fold of the document is stuck down with wax. Under it are the tannery's debts, which come to <coins 900>.
        says: The swineherd <here.way> is wanted by the law. There's been a lawyer after that one for weeks.
        fact: <herd> has inherited a fortune, and is refusing it.
        outcomes:
          - {when: The swineherd signs, now: 'The sties are empty. <herd> is in <t> with sixty pigs, a tannery and a queue of creditors, and sends word that the party may as well come and explain.'}
          - {when: The debts come to light, now: '<herd> has fed the document to a sow. <lawyer>, who cannot go home, has taken to the work, and gives sound legal advice over the trough.'}
      - cast: {m: landmark}
        truth: The true heir died as a baby, and <lawyer.first> has picked <herd.first> for the chin. They need the family's naming spoon, which was buried with the child four paces east of <m>. The digger gets <coins 90>. The blind old mother they mean to deceive would be very happy.
        promises: {m: "Four paces east is a baby's grave, with a silver naming spoon in it."}
        outcomes:
          - {when: The swineherd is passed off, now: '<lawyer> has hired a boy for the pigs. <herd> lives at the great house and reads to the old lady, who knew at once and is very happy. Its stables are open to the party.'}
          - {when: The fraud is exposed, now: '<lawyer> has been struck off, and lodges with <herd>. The old lady has sent a pie, and a note asking whether they might try again with a better story.'}
  - name: Toy hamlet
    tone: plain
    where: [wooded, open]
    never: [tundra, jungle, scrub, islet]
    cast: {host: person, real: person}
    seen: Gentlefolk in silk idle about a mock hamlet, built for their pleasure. Behind a screen of hurdles, <real> does the work, in rags.
    twists:
      - tone: wry
        cast: {g: group bandit}
        truth: <host> has hired actors to stage a thrilling robbery <due>. <real.first>, whose cottage was pulled down for the view, has cancelled them and invited <g>. The guests, wearing <coins 400> in jewels, will applaud until somebody is hurt. The party are taken for the actors.
        says: The gentry have built a village <here.way> to be poor in on fine days.
        fact: True. <host> plays at farming, and <real> plans revenge.
        deadline: {days: 2, now: 'The toy hamlet has been really sacked, to three curtain calls. <host> has lost an ear, and offers a reward for the jewels. <real> has bought a cottage with a view.', news: 'Some gentlefolk have been robbed, and clapped all through it.'}
        outcomes:
          - {when: The robbers are beaten off, now: '<host> thought it wonderfully lifelike, and recommends the party to every great house as actors. <real> still does the work, and spits in their syllabub.'}
          - {when: The robbery is helped along, now: 'The gentry have gone off poverty. <real> lives in the toy mill with six relations, and keeps a share of earrings for the party under the hen.'}
      - tone: grim
        cast: {l: lair}
        truth: <host> wants guides to take eight guests to look at <l>. They have brought a beggar, to be staked out as bait. <real.first> asks quietly that the guest in yellow, who killed <real.his> son, should not come back.
        secret: <real.first>'s daughter no longer speaks, and hides when that guest walks by. She saw him ride her brother down for a bet, and could testify.
        outcomes:
          - {when: The guest in yellow does not come back, now: 'The toy hamlet is shut up. <real> lives in it, and the daughter has said four words. The dead man''s father is having the guides traced.'}
          - {when: The beggar is freed and the outing stopped, now: '<host> has taken the guests elsewhere, and turned <real> off without wages. <real.he> and the beggar camp behind the hurdles, and know which road the man in yellow rides.'}
