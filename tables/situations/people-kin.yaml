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
      - tone: wry
        cast: {r: resident}
        truth: After three days together each is privately appalled, and too honourable to say so. Each takes a member of the party aside and begs to be kidnapped. <r> of <r.home> would swear that she had been visiting there all along, if asked nicely.
      - tone: grim
        cast: {c: creature bandit, m: landmark}
        truth: <boy.first> is <c>, and this is his fourth elopement. She has brought her dowry, <coins 200>, in the bottom of the cage. He has told her of a chapel at <m>, where there is none, and is anxious that the party should not come along.
        secret: He wears three women's rings on a bootlace, and there is a short spade in his bundle.
  - name: Bricked-up farm
    tone: grim
    never: [glacier, desert, salt-flat, badlands, mountains, swamp, mangrove, islet]
    cast: {elder: person, younger: person}
    seen: A farmhouse has been bricked up from outside, all but one shutter. <elder> and <younger> live in the cart shed, and take turns to watch it.
    twists:
      - cast: {r: resident}
        truth: Their mother died at harvest and will not stop keeping house. She scrubs, bakes with ashes, and tucks in anyone she catches, so tightly that they must <save str> or take <damage 1d6>. She would rest if told that her work was done by someone whom she respected, and there is only <r> of <r.home>. Her children cannot ask without crying. The youngest was inside when they laid the bricks, and has been put to bed.
        says: They walled up their own mother, <here.way>, and there's still smoke from the chimney.
        fact: True. <elder>'s mother was dead already.
      - cast: {v: valuable}
        truth: They say that their father is inside with a catching sickness, and pass bread through the shutter. He is perfectly well, and will stay there until he tells where he hid <v>. It has been five months. He whispers to strangers that it is theirs if they get him out. He can no longer walk.
        secret: <younger.first> slips meat under the bread, and would help if asked alone. The treasure is in the cart shed, under their bed.
  - name: Blood price
    tone: plain
    where: [open, high]
    never: [mountains, badlands, islet]
    cast: {payer: person}
    seen: <payer> is driving twenty-nine white cattle very slowly, and stops to count them again.
    twists:
      - tone: grim
        cast: {l: lair}
        truth: Thirty are due at sunset tomorrow for a killing, or the other family takes <payer.first>'s son instead. One strayed towards <l.place>, and <payer.he> dares not follow because of <l.who>. It is grazing there unharmed. Any white cow will do. The boy, who is nine, is helping to drive them, and has not been told.
        says: That feud's settled at last. I passed the thirty white cows <here.way>.
        fact: There are twenty-nine, and <payer>'s son will make up the difference.
      - tone: grim
        cast: {g: group bandit}
        truth: Twenty-five are owed for a killing. The dead man's brothers want blood instead, and steal one a night so that the price cannot be paid. They fight as <g>. Five nights remain, and <payer.first> offers guards any cattle left over.
        secret: The dead man's mother follows a mile behind, on foot. One word from her would stop her sons.
      - tone: wry
        cast: {r: resident}
        truth: The man <payer.first> is paying for is not dead. <r> of <r.home> saw him last month, with a beard, working as a carter, and his family have collected for him twice before. <payer.he> has heard a whisper of this, and offers five cattle for the man himself.
  - name: Shuttered tower
    tone: plain
    where: [high]
    never: [islet]
    cast: {heir: person he, mother: person she}
    seen: A farm is worked entirely by women. In its stone tower, a pale face shows at a slit, and <mother> sends up dinner on a rope.
    twists:
      - tone: grim
        cast: {c: creature poacher}
        truth: <heir>, the last male of the family, has been indoors for fourteen years, since the feud spares anyone under a roof. The enemy's last man, <c>, waits on the hill. <heir.first> has gone white as a root, and means to walk out and have it over.
        secret: The law says a roof, and does not say that it must stay still. The watcher would be glad of the excuse.
        says: There's a man <here.way> who hasn't been outdoors since he was twelve. It's that or be shot.
        fact: True. <heir> is the last target of a feud.
      - tone: wry
        cast: {r: resident}
        truth: <heir> and his four uncles are hiding from a blood feud that ended nine years ago, as <r> of <r.home> could tell them. The women found that the farm ran better this way, and shoot at the shutters now and then. The men drop notes begging for news of the war.
  - name: Duelling ground
    tone: plain
    never: [glacier, desert, salt-flat, badlands, islet]
    cast: {one: person, other: person}
    seen: Two swords are stuck in the turf, twelve paces apart. <one> and <other> stand by with a surgeon's bag, watching the sun.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: These are the seconds. Neither principal has come, and by the code they must fight in their place at sunset. They are old friends. They implore the party to drag either coward from <t.inn> in <t>, where the two are drinking together, and can stretch the deadline three days.
        says: There's to be a duel <here.way>, over a remark about a hat.
        fact: Half true. Only the seconds have turned up, and <one> is desperate.
      - tone: grim
        cast: {c: creature soldier}
        truth: A boy of seventeen has been goaded into meeting <c>, who has killed nine this way and is paid by their heirs. The seconds are sick of it. A substitute is allowed, and the boy is too proud to ask. He has been sick twice. The professional always chooses the left-hand sword.
        secret: The right-hand sword rings dull. It has been filed half through below the hilt.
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
      - tone: wry
        truth: She inherits <coins 500> if married by her thirtieth birthday, which is tomorrow, and her guardian has bought off five grooms. Anyone will do. She offers a prompt separation, and the cake. The guardian will arrive with a horsewhip.
        secret: The priest dozing under the table is the guardian's valet. A marriage by him would be void.
      - tone: grim
        cast: {g: group bandit}
        truth: Her groom and both families were cut down at this table by <g>, who come back each year on the day to jeer and drink. That is in two days. She has been practising, and has poisoned the wine. She asks only for someone to cut down any who run. They will make her drink first, and she knows it.
  - name: Letter tree
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {writer: person}
    seen: A hollow tree is stuffed with love letters in two hands. <writer> is watching it from the undergrowth.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: <writer.first> has exchanged letters here for six years with someone never seen, and is watching to find out who. The answers grow on the inside of the bark. They come from a suicide buried among the roots, who has now asked <writer.him> to bring a rope and stay. <r> of <r.home> knows of the grave, and that moving it would end this.
        says: There's a tree <here.way> that answers love letters. The last one it courted is buried under it.
        fact: True. <writer> is the next, and half willing.
      - tone: wry
        cast: {g: group bandit}
        truth: The letters are a code. Each "kiss" is a guard and each "sigh" a hundred coins, and they tell <g> which carts to rob. <writer.first>, a carrier, has worked out that much, but is no hand at love letters, and needs one that will lead them into a trap.
        secret: One real proposal has got in among them, from the gang's clerk, and the informer has accepted.
  - name: Bailiffs in residence
    tone: plain
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {debtor: person, g: group soldier}
    seen: Every object on this farm has been chalked with a number. At the kitchen table sit <g>, eating, while <debtor> stands.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: <debtor.first> borrowed <price 30> for seed and now owes <price 210>, most of it the bailiffs' board. The sale is in four days, and the daughter has a number on her sleeve. The first loan was repaid in front of <r> of <r.home>, who has not been asked, and whose oath would void the whole debt.
        says: That family <here.way> drank the farm away, and now the bailiffs are in.
        fact: <debtor> repaid the loan, and is being robbed.
      - tone: wry
        cast: {v: valuable}
        truth: Everything goes for <price 90>, and <debtor.first> is oddly calm. <debtor.he> asks the party to bid up to <price 5> for lot sixty, a stuffed pike, and bring it to the back lane. One bailiff has noticed the calm.
        secret: The pike's stitches are new, and it weighs too much. Inside is <v>.
      - tone: wry
        truth: The creditor died two years ago without heirs, and the bailiffs have stayed on and learned to plough. <debtor.first> could not manage without them. An order recalling them has come, and all concerned are looking for somebody to be hopelessly in debt to.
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
      - cast: {c: creature bandit, r: resident}
        truth: There were five subscribers left at midwinter, and three have had accidents. Each suspects the other, and wants a food taster. The killer is <c>, sent by the fund's clerk, who has spent it. <r> of <r.home> has seen the clerk pay the killer.
  - name: Two husbands
    tone: plain
    never: [glacier, desert, salt-flat, tundra, badlands, islet]
    cast: {wife: person she, soldier: person he}
    seen: Two men are splitting logs at one cottage, without a word. <wife> watches from the step.
    twists:
      - tone: wry
        cast: {l: lair}
        truth: <soldier> came home after seven years, to find himself mourned and replaced. The men have agreed that whoever first brings back a trophy from <l> shall stay. Both will die. She wants the contest spoiled, and would be content to keep the pair.
        says: She's got two husbands, <here.way>, both legal. You never saw such a woodpile.
        fact: True. <wife> fears they will get themselves killed.
      - cast: {r: resident}
        truth: The returned one, <soldier>, is an impostor who nursed the real man as he died. She knows, and prefers him. The other is her brother-in-law, who wants her and the land, and is going to fetch <r> from <r.home> to expose him. The impostor would hang. She begs the party to get there first.
        secret: The real man's boots, kept for seven years, are two sizes too big. She has stuffed the toes herself.
  - name: Herders' camp
    tone: plain
    where: [open]
    never: [tropical, farmland, islet]
    cast: {chief: person, g: group nomad}
    seen: Felt tents stand packed and ready on their carts, with grass growing through the wheels. Round the last one sit <g>.
    twists:
      - tone: grim
        truth: They cannot move while the old chief is dying, and she has lingered since spring. The grazing is gone and the neighbours are arming. Her heir, <chief>, offers two horses to any outsider who will cure her, or ask her what she is waiting for.
        secret: She hums one lullaby. She is waiting for a banished son, who is camped a mile off and afraid to come.
        says: The herders have settled <here.way> for good, and mean to take our hay.
        fact: <chief> longs to leave, and cannot until the old chief dies.
      - cast: {b: great-lair}
        truth: For nine generations their route has run past <b.place>, and last year they lost a third of the herd there in a stampede. Anyone who keeps <b.who> occupied for the half day it takes to pass is adopted by <chief>, with a tent, a horse and a place in the line.
      - cast: {t: settlement}
        truth: Four of their children went to see the market at <t> and were locked up as vagrants. <chief> has been turned away three times. If they are not back in five days, the riders will fire the crops. Fetching them earns a horse each.
  - name: Wet nurse
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {nurse: person she}
    seen: Two babies lie in one cradle outside a cottage. <nurse> looks from one to the other, holding a ribbon.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: One is hers and one is heir to an estate, and the ribbon came off in the bath. The parents come in three days. <r> of <r.home> was at the birth, and knows that the heir has a mole behind one ear. She half hopes that the party will lie.
        says: That nurse <here.way> has swapped her own brat for the lord's.
        fact: She may have. <nurse> has muddled them, and needs a witness to the birth.
      - tone: grim
        cast: {c: creature bandit}
        truth: She knows which is which. The heir's uncle has sent <c> to smother the child tonight, and has paid her <coins 50> to mark the right one with the ribbon. If she marks neither, both will die. She has not slept, and keeps looking at the party's swords.
        secret: The uncle's note, in his own hand, is stuffed in a crack of the cradle. It would hang him.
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
      - tone: grim
        cast: {m: landmark}
        truth: <neighbour> begged for it. <neighbour.his> son was hanged at <m>, and comes each dusk to look in at that window, however high the wall. <builder.first> is worn out, and dares not go and bury what is left, which lies in a ditch ten paces north.
        secret: He hanged for stealing his master's purse of <coins 45>. It is in the lining of the coat, which his master had lent him, with a hole in the pocket.
  - name: Wife sale
    tone: wry
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {wife: person she, husband: person he}
    seen: <wife> stands on a tub with a ribbon for a halter, calling out her own good points. <husband> holds the hat.
    twists:
      - cast: {g: group bandit}
        truth: It is the only divorce the poor can get, and all was arranged for her sweetheart to bid <price 2>. He has been locked in a privy by <g>, whose master is bidding in earnest. She begs the party to go to <price 40>, or find the privy.
        says: There's a wife to be sold <here.way>. It's all agreed, she's baked a cake for it.
        fact: Half true. An unwanted bidder is after <wife>.
      - cast: {r: resident}
        truth: He has sold her nine times. She stays one night, and comes home with the spoons. <r> of <r.home> lent a good set to the last buyer, and has come to bid. She is an excellent burglar, and open to other work.
        secret: The tub clinks when she stamps. It holds <coins 130> in cutlery.
  - name: Old folks' hill
    tone: plain
    where: [high]
    never: [islet]
    cast: {eldest: person she}
    seen: Seven very old people are camped in a place where the old are left to die. <eldest> is skinning a hare.
    twists:
      - tone: wry
        cast: {l: lair beast}
        truth: Each was carried up by a weeping son, and they have never eaten better. They howl at night to discourage visits. Lately <l> have found their snares. They know every path in <region>, and will teach them to whoever gets rid of the competition.
        says: We take our old ones <here.way> when it's time. You can hear their ghosts, and smell them frying onions.
        fact: Half true. <eldest> and the others are alive and thriving.
      - tone: grim
        truth: Their farms have had two failed harvests, and these seven walked up by themselves so that the children could eat. The hare is their last. Three sacks of grain would bring them home, but they will take no charity. They would trade, but have only what they remember.
        secret: Asked about past famines, <eldest.first> remembers a sealed pit of grain under their own threshing floor.
  - name: Bear leader
    tone: wry
    where: [wooded, high]
    never: [islet]
    cast: {leader: person, c: creature bear}
    seen: <leader> sits with <c> in a ruff, sharing a loaf. The chain between them is not fastened at either end.
    twists:
      - truth: The bear is too old to dance, and <leader.first> has brought her here to set her free, four times. She always gets home first. A baiting pit has a lien on her for <price 70>, due this week. She would follow anyone who plays the pipe, and defend them.
        says: There's someone <here.way> trying to teach a bear to catch fish. Gets in the water and shows it.
        fact: True. <leader> is trying to set her free.
      - cast: {r: resident}
        truth: <leader.first> believes that the bear is <leader.his> brother, enchanted, and has spent <coins 300> on cures. The brother left his clothes by a cave to escape his debts, and writes to <r> in <r.home>. <leader.he> will follow anyone who has a lead, and bring the bear.
        secret: The bear is female, as anyone who dares to look can tell. <leader.first> thinks that part of the curse.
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
      - cast: {d: dungeon}
        truth: The shepherd's ancestor borrowed two coins from theirs, and with interest they now own the hill. They do not want it, but a debt cannot be forgiven. They would take a service in lieu from any proxy, namely exact measurements of the first three rooms of <d>.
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
      - tone: wondrous
        cast: {v: valuable}
        truth: He has come to this door every twentieth spring for six hundred years, and has courted <woman>, her mother and her grandmother in the same words. Her granddaughter comes of age this week. She gives <v>, one of his presents, to whoever sends him away for good.
        secret: He knows perfectly well. They descend from a friend whom he promised to watch over, and he knows no other excuse for a visit.
      - tone: wondrous
        truth: <woman> is his daughter, and is dying, and does not want him to see it. He has never seen anything die that he cared for. He has sung the year to a halt outside, so that no leaf falls, and while he sings she cannot die, or sleep. He will give his bow, worth <coins 150>, to be let in. She asks only that someone tell him to stop.
  - name: Laid places
    tone: plain
    where: [open, hills]
    never: [tundra, scrub, islet]
    cast: {g: group halfling}
    seen: A low table is laid for fifty outside a row of round doors, most of them nailed shut. At one end sit <g>, passing the dishes a long way.
    twists:
      - tone: wondrous
        truth: The rest of the hamlet followed a piper into the hill seven years ago. For one minute each midsummer the turf turns clear as water, and they stand there in the gold light, not a day older. Whoever is handed their own favourite dish in that minute can stay. It is three days off, and there are too few hands to serve. Each helper who makes <check dex> frees 1d4 of them, who bring out a tune that opens any barrow.
        secret: One place has no dish. Nobody living remembers what that child liked, but it is scratched on the wall by her bed.
        says: The little folk <here.way> lost their kin to fever, and still cook for them, poor cracked things.
        fact: Their kin are alive in the hill, and can be won back.
      - tone: grim
        cast: {l: lair man-eater}
        truth: Each full moon one halfling goes to be eaten by <l>, so that the others will be left alone. The lot falls on the heaviest, and each eats in secret to spare the rest. They have <coins 150>, the savings of the empty houses, and have been told by the last swordsman they hired that nothing can be done.
  - name: Fever hut
    tone: grim
    where: [wet]
    never: [islet]
    cast: {girl: person she}
    seen: A hut on a mudbank has a rag tied to its door. <girl>, aged ten, is doing a grown family's work outside it.
    twists:
      - cast: {r: resident}
        truth: Her parents and brothers lie inside with marsh fever, and will die in about five days without bitter bark. <r> of <r.home> has some put by, and wants <price 30>. She offers the family's punt. Anyone who goes in must <save con> or be ill for a week.
        says: Nobody's seen the eel catcher's family at market, only the little girl, <here.way>. She says they're busy.
        fact: Half true. <girl>'s family are down with fever.
      - cast: {g: group bandit}
        truth: They died a month ago, and she has buried them. She shouts to them through the door when strangers come, because <g> want the hut and are afraid of her father. The men have begun to wonder why he never answers.
        secret: Four mounds behind the hut are planted with beans. Her father's crossbow is loaded, and aimed at the landing.
  - name: Runaway serfs
    tone: plain
    where: [wet, wooded]
    never: [islet]
    cast: {elder: person, g: group soldier}
    seen: Three families live under turf roofs, and cook only at night. A post by the spring has three hundred and sixty notches.
    twists:
      - tone: grim
        truth: They are runaway serfs. A year and a day makes them free, and six days remain. Their lord's men, <g>, are beating the country with dogs and will be here in four. <elder> needs two days' delay. The last runaways were hamstrung.
        secret: The notches skip a week when everyone had fever. They are free already, and the hunters' own warrant proves the date.
        says: There's smoke at night <here.way>, where nobody lives. I've not seen it, and nor have you.
        fact: True. <elder> leads runaways who are nearly free.
      - tone: grim
        cast: {r: resident}
        truth: <elder> hides these runaway serfs for a third of all they grow, and has told them that freedom comes after three years. It comes after one, as <r> of <r.home> could tell them. Sooner than lose them, <elder.first> will sell them to their lord's men, <g>, and has already sold one who could count.
      - tone: wry
        cast: {l: lair talks}
        truth: They are runaway serfs, who pay rent to <l>, and find them better landlords than the last. Now <g> have come to rescue them. <elder> needs somebody to get between the two sides before a rescuer is killed and an army follows.
  - name: Gambler's stake
    tone: grim
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {winner: person, loser: person}
    seen: <winner> sits outside a farmhouse in travelling clothes, with a deed. <loser> and five children stand in a row, with their eyes down.
    twists:
      - cast: {r: resident}
        truth: <winner.first> has won the farm at cards, and the family's labour for life. <loser.first> lost on purpose. Every tenth year something climbs out of the well and fetches the owner, and it is due in six nights. <r> of <r.home> has heard that a cartload of quicklime would kill it. Once warned, <winner.he> brings out the cards, and tries to lose the deed to the party.
        says: That family <here.way> has no luck at cards. Lost the farm three times, and always got it back somehow.
        fact: They lose it on purpose. <winner> is the latest, and does not know why.
      - cast: {c: creature bandit}
        truth: <winner.first>, <c>, used marked cards, and has a buyer coming for the children's labour in two days. <winner.he> cannot refuse a game, and will stake the deed against <price 200>. The eldest girl has worked out the marks, and can signal from behind.
        secret: The backs show a basket of cherries, and the number of cherries is not always the same.
  - name: Tinkers' wake
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove]
    cast: {heir: person, g: group pedlar}
    seen: A painted wagon is heaped with brushwood, ready to burn. Round it <g> are drinking, and <heir> keeps finding reasons to wait.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: All a dead tinker owns must burn with him at dusk, and no kin may enter. Inside are <coins 160> and his plan of the first three rooms of <d>. <heir.first> wants only the dead man's fiddle, and an outsider who can get in and out unseen, with <thief sneak>, may keep the rest.
        says: The tinkers are burning their king's wagon <here.way>, with all his gold in it. Wicked waste.
        fact: True. <heir> would like some of it rescued.
      - tone: wry
        truth: The old man is not dead. He wanted to hear what people would say, and only <heir.first> knows, and he has fallen asleep. Confessing means banishment for both. <heir.he> needs a diversion long enough to get him out and a pig in.
        secret: Between the songs, the wagon can be heard to snore. His wife hears it too, and is holding the torch.
      - tone: grim
        cast: {r: resident}
        truth: He was beaten to death over a mended kettle, and the fire cannot be lit until the killer's name is spoken. <r> of <r.home> saw a miller do it, and is afraid to say. In three days the mourners will pick a name by lot, and burn that house with the wagon. <heir.first> would rather it were the right one.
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
      - cast: {m: landmark}
        truth: The true heir died as a baby, and <lawyer.first> has picked <herd.first> for the chin. They need the family's naming spoon, which was buried with the child four paces east of <m>. The digger gets <coins 90>. The blind old mother they mean to deceive would be very happy.
        promises: {m: "Four paces east is a baby's grave, with a silver naming spoon in it."}
  - name: Toy hamlet
    tone: plain
    where: [wooded, open]
    never: [tundra, jungle, scrub, islet]
    cast: {host: person, real: person}
    seen: Gentlefolk in silk smocks are playing at peasants in a toy hamlet. Behind a screen of hurdles, <real> does the work, in rags.
    twists:
      - tone: wry
        cast: {g: group bandit}
        truth: <host> has hired actors to stage a thrilling robbery tonight. <real.first>, whose cottage was pulled down for the view, has cancelled them and invited <g>. The guests, wearing <coins 400> in jewels, will applaud until somebody is hurt. The party are taken for the actors.
        says: The gentry have built a village <here.way> to be poor in on fine days.
        fact: True. <host> plays at farming, and <real> plans revenge.
      - tone: grim
        cast: {l: lair}
        truth: <host> is bored with sheep, and wants guides to take eight guests to look at <l>. They have brought a beggar, to be staked out as bait. <real.first> asks quietly that the one in the yellow smock should not come back.
        secret: <real.first>'s daughter no longer speaks, and hides when that guest walks by. He rode her brother down, for a bet.
