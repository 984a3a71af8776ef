situations:
  - name: Robbers' school
    tone: wry
    never: [glacier, mountains, swamp, mangrove, islet]
    cast: {master: person, g: group bandit}
    seen: A coach without wheels stands on blocks, full of straw passengers. <master> watches <g> rob it, and makes them do it again.
    twists:
      - cast: {r: resident}
        truth: The final examination is in three days, and the subject is <r> of <r.home>. <master.first> is short of live passengers to practise on, and provides lunch. Anyone who volunteers hears the whole plan, which is to drop a wasps' nest down the chimney and walk in as everyone runs out.
        says: I was held up <here.way> by some very nervous lads, and an old party came out of cover and gave them marks.
        fact: True. <master> trains robbers.
      - truth: <master.first> charges each pupil <coins 30>, teaches them badly, and then sells the time and place of their first robbery to the law. Four classes have hanged. A dead pupil's mother, now the camp cook, wants proof before she does anything to the soup.
        secret: The straw passengers are dressed in former pupils' clothes. The fattest is stuffed with receipts for blood money.
  - name: Coiners' den
    tone: plain
    where: [high, wooded]
    never: [islet]
    cast: {coiner: person, g: group bandit}
    seen: A steady clinking comes from a goat shed with no goats. Outside, <g> keep watch round a barrel.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <coiner> sells <coins 100> in gilded lead for <price 25>, and wants strangers to spend it in <t>. Each purchase has a 1 in 6 chance of meeting someone who bites. The penalty is a hand.
      - tone: wry
        cast: {d: dungeon}
        truth: The coins are purer than the real ones. <coiner> is melting gold bought from those who rob <d>, to dodge the tax on treasure, and will turn the party's plate into money for a twentieth. The gang then follow them to find the source.
        says: Don't take a coin where the king's smiling. They come from <here.way>, and they're lead.
        fact: They are forged, but <coiner> uses better gold than the mint.
      - tone: grim
        cast: {r: resident}
        truth: <coiner>, an engraver, is chained to the anvil. <coiner.he> has been cutting a plea into the rim of every coin for a year, and is going blind. The gang are looking for another engraver, and will not need two. <r> of <r.home> has noticed the rims, and knows the hand.
        secret: The anvil block is hollow. <coiner.first> has dropped one true coin into it daily, making <coins 300>.
  - name: Unwanted hostage
    tone: grim
    never: [islet]
    cast: {hostage: person he, g: group bandit}
    seen: In a ragged camp, <g> sit up in the weather, all facing their one tent. In it is <hostage>, bound hand and foot.
    twists:
      - cast: {t: settlement}
        truth: His family in <t> paid the ransom at once, with a note asking that he be kept. The gang have since lost their dog, their cook and their youngest, each on a night when his knots were found loose. He is always very sorry. They dare neither kill him nor let him go, and beg the party to take him to a gaol. He is soft-spoken, and pleads for rescue.
        says: That young gentleman's been held <here.way> since spring, and no child's gone missing here since.
        fact: True. <hostage> is a murderer, and his captors are afraid of him.
      - cast: {r: person, home: settlement, m: landmark}
        truth: He hired the gang himself, to squeeze his godparent, <r> of <home>. The ransom of <coins 250> is to be left at <m> at the full moon. He wants someone to deliver an ear, and has both of his own.
        secret: The gang's boy wears his hood up and will not eat. It is his ear, and he wants revenge.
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
      - cast: {t: settlement}
        truth: The law of <t> runs this market to learn who steals. <fence> chalks each seller's heel, and <g> follow them home. Having sold nothing but evidence for a year, <fence.first> is rich, and will lose any one charge sheet for whoever makes the order to close it go astray.
        secret: Every third customer has the same regulation boots. They belong to the watch, and no real thief has come for months.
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
      - cast: {m: landmark}
        truth: <robber>, <c>, is dying, and wants to stand trial for a killing for which another man's name is still cursed. The warrant has lapsed. If the party take him in and get him a hearing, he tells them of <coins 280> buried six paces south of <m>.
        promises: {m: "Six paces south, <coins 280> is buried in a boot."}
  - name: Body carriers
    tone: grim
    never: [glacier, desert, salt-flat, islet]
    cast: {boss: person, g: group smuggler}
    seen: A handcart of long baskets stands under a tarpaulin. Beside it <g> smoke strong tobacco, upwind.
    twists:
      - cast: {t: settlement}
        truth: <boss> sells corpses to a surgeon at <coins 20> each. One of the present load, dug up at <t>, has woken and asks to go home. The gang are split on whether to deliver her as ordered. She knows that her husband poisoned her, and the surgeon will ask no questions.
        says: The cooper's wife has risen from her grave. There's tracks going <here.way>.
        fact: <boss> dug her up to sell, and she is alive.
      - cast: {l: lair man-eater}
        truth: <boss> delivers paupers' bodies to <l> each month, and is two short. The gang are friendly, and share a flask. Drinkers must <save con> or sleep until they are unloaded.
        secret: Two baskets are empty and already labelled. The gang put their thumbs over the flask when they drink.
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
      - tone: grim
        cast: {t: settlement}
        truth: The prisoner is charged with informing, having been seen at the back door of <t.inn> in <t>. He was visiting his baby. He has four days to produce a witness, and offers his horse to anyone who will fetch the mother.
        secret: The real informer is <judge.first>, whose new dagger is of the pattern issued to the watch.
        says: You'll get fairer law from the robbers <here.way> than you will in this town, and quicker.
        fact: Half true. <judge> is about to hang an innocent man.
      - truth: Peasants bring their quarrels here because it is cheaper than the real court. The prisoner stole a poor man's goat, against the gang's rules, and must fight any champion the owner names. The owner can pay only with a young goat. Winning earns safe passage from robbers throughout <region>.
  - name: Poachers' larder
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {chief: person, g: group poacher}
    seen: Six deer hang in a hollow tree, with a ladder inside. Stilts with carved feet lean against the trunk.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <chief> and <g> are feeding nine households whose grain was seized. A spring trap has crushed <chief.first>'s foot, and any healer in <t> must report such wounds. The foot has begun to smell, and the penalty for poaching is both hands. They need a healer brought out on a pretext, and can guide the party anywhere in these woods.
      - tone: wry
        cast: {b: great-lair}
        truth: <chief> and <g> have been faking the tracks of <b> to keep the foresters away. They need a fresh cast of its print, since an expert has been sent for. They supply the plaster.
        secret: The head forester's hat hangs on a peg inside. He takes a haunch a week and knows everything.
        says: Something huge has moved in <here.way>, near <here.landmark>. The foresters won't go, and the deer are vanishing.
        fact: False. <chief>'s poachers fake the tracks.
  - name: Chain gang
    tone: plain
    never: [islet]
    cast: {lifer: person}
    seen: Five people in sacking sit round a campfire, joined at the ankle by one chain. Four sit as far from the fifth as it allows.
    twists:
      - tone: grim
        cast: {c: creature bandit, t: settlement}
        truth: Four are debtors. The fifth, <lifer>, is <c> who strangled the guard, and they dare not sleep. All beg for a file, and the four signal with their eyes that the fifth should stay chained. If they are taken back to <t>, all five will hang for it.
        says: Five got away from the quarry on one chain. They're <here.way>. Murderers, every one.
        fact: Half true. Only <lifer> has killed.
      - tone: wry
        cast: {m: landmark}
        truth: They have had the key for a month. Each knows one part of the way to their loot and trusts nobody out of reach. <lifer> offers a sixth of <coins 300> to anyone who can get five chained people to <m> unremarked. The loot lies thirty paces east of it.
      - tone: wry
        truth: The one in the middle, <lifer>, is the guard. The others overpowered <lifer.him> and swapped clothes with their leader, who has left. Nobody believes this. <lifer.he> promises <coins 50> for freedom; the others say <lifer.he> has always been a bit funny.
        secret: Four ankles have years of callus under the iron. <lifer.first>'s is raw.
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
      - cast: {l: lair raider}
        truth: The cattle belong to <boss> and <g>, who are farmers driven to outlawry. They stole them back from <l> last week, and need three more spears for the two nights before they can move on. The pay is a cow each.
        says: Those cattle were spirited away. I followed the tracks from <here.way> for two days, and ended up at their own barn.
        fact: No spirits. <boss> shod them backwards.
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
      - tone: grim
        cast: {g: group bandit, r: resident}
        truth: The begging trade has been taken over by <g>, who find that paint earns too little, and mean to lame six orphans. <dresser.first> will make any disguise for whoever gets the children to <r> in <r.home>, who once offered to help.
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
      - tone: wondrous
        cast: {r: resident}
        truth: The cups take years from the loser and give them to the winner, and each year can be seen passing, a flicker of leaves and snow. <sharper.first> was eighty, and won sixty years from these robbers when they came to burn the farm. Now <sharper.he> means to lose the lot to a dying child, and they will kill to prevent it. <r> in <r.home> knows the family. Whoever gets <sharper.him> there may keep the cups, which have one game left in them.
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
        truth: <farmer.first> lit it, with the fever dead inside, rather than have the neighbours know and drive off the living. Now a tinker has been arrested and will hang at <t> in five days. <farmer.he> begs the party to clear the tinker without saying how. One of the surviving children has begun to cough.
        says: They've caught the tinker who burnt that farm <here.way>. Had a tinderbox on him, bold as you like.
        fact: False. <farmer> set the fire.
      - tone: grim
        cast: {g: group bandit, m: landmark}
        truth: The fire was set by <g>, who made the family carry the furniture out, and then the grandmother back in. They burn all who miss a payment, and will be back for the sty. <farmer.first> knows that they collect at <m> each new moon, with about <coins 180> on them.
      - tone: wondrous
        truth: "<farmer.first>'s daughter of nine dreams of a country of fire, and a little of it comes through: birds of flame that perch on the bedpost. This was their third house. They keep the furniture outdoors now. She is loved there, and is expected. A <term magician> could teach her to shut the door, or to go through it."
        secret: Her blanket is unscorched. It was woven by her dead mother, and nothing comes while she is under it.
  - name: Smugglers' donkeys
    tone: plain
    where: [high, wet]
    needs: [settled]
    never: [mangrove, swamp, islet]
    cast: {g: group smuggler}
    seen: Eight laden donkeys walk in file, with muffled hooves and no driver. They keep to a path that only they can see.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: They make the run alone every night, so that nobody can be arrested. Each carries brandy worth <coins 30>. Followed, they lead by a safe, unwatched way to the back of <t.inn> in <t>, where <g> count the kegs and hunt down any shortfall.
        secret: The lead donkey obeys anyone who says "Excise", by bolting with the rest to a cave holding twenty more kegs.
        says: There's ghost donkeys <here.way>. They go by <here.landmark> without a sound, and it's death to touch one.
        fact: Half true. They are alive, but their owners are violent.
      - cast: {r: resident}
        truth: Their owners, <g>, are lying low, and the donkeys have gone round and round for a week with the girths cutting in. One pannier holds medicine, for which <r> of <r.home> is waiting at a sickbed. The rest is brandy worth <coins 200>, which the owners will come looking for.
  - name: Wanted posters
    tone: plain
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {artist: person}
    seen: A hut is papered inside and out with wanted notices. <artist> sits at the door, carving another face into a block.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <artist.first> draws the notices for <t>, and never having met the criminals, uses passers-by. The party are offered tea and asked to sit near the light. In a week one of them is wanted for arson, at <coins 100>. The block can be bought for <price 20>.
        says: My cousin's a pirate, it turns out. It's on a poster. And he only went <here.way> for a drink of water.
        fact: He is not. <artist> draws wanted notices from whoever is handy.
      - tone: grim
        cast: {c: creature bandit, r: resident}
        truth: Outlaws pay <artist.first> to cut their faces wrong. One of them, <c>, has since killed <artist.his> sister. <artist.he> has made a single true likeness, and gives it to any hunter. <r> of <r.home> will recognise the face, and knows where its owner lodges.
  - name: Bandits' wives
    tone: plain
    where: [wooded, high, wet]
    never: [islet]
    cast: {eldest: person she}
    seen: A stockade holds washing, hens and a dozen children. <eldest> keeps the gate in a mail shirt much too large for her.
    twists:
      - cast: {d: dungeon}
        truth: The men went to rob <d> a year ago and never returned. The women keep up the gang's name with dummies and a drum, and still collect its tribute. One of those who pay it has begun counting the sentries. The women need to know whether any of the men is alive, and have the gang's plan of the way in.
        says: Fifty cut-throats live in the stockade <here.way>. We leave the flour at the gate and run.
        fact: False. Only <eldest>, five other women and their children are left.
        promises: {d: "Nine men in the same green hoods lie dead in a heap. Each wears a lock of a woman's hair."}
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: The women have locked out their husbands, <g>, until they take a pardon on offer at <t>. It expires in six days. The men sulk in a ditch nearby, fearing a trap. Both sides want someone to go and learn whether it is honest.
        secret: <eldest.first>'s copy is folded short. The pardon excepts the chief, her husband, and she knows it.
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
      - tone: grim
        cast: {r: person, home: settlement}
        truth: <outlaw.first>, <c>, is worth <coins 200> dead, and has a cough that will kill <outlaw.him> by winter. <outlaw.he> proposes that the party wait, take in the head, and give half to <r> in <home>, who is raising <outlaw.his> son.
        secret: The blood on <outlaw.first>'s rag is a hare's. <outlaw.he> is well, and means to hand over the head of a murdered lookalike, now pickling in a barrel.
  - name: Stuck strongbox
    tone: wry
    cast: {boss: person, g: group bandit}
    seen: An iron chest lies dented and scorched, ringed by broken tools. Round it sit <g>, in bandages.
    twists:
      - cast: {t: settlement}
        truth: <boss> has been trying to open it for five weeks, and offers a third to anyone who can. It takes <thief locks>, and a needle makes the opener <save con> or sleep for a day. Inside are the tax rolls of <t>, worth <coins 150> there to restore or to burn.
        says: There's a new smithy <here.way>. They work all night, and swear dreadfully.
        fact: It is <boss>, failing to open a stolen tax chest.
      - cast: {r: resident}
        truth: It holds <coins 400>, and the only key is with <r> in <r.home>, who was left it by a lodger and has no idea what it fits. <boss>'s face is too well known to go asking. The offer is a quarter, and <boss.he> means to pay it.
      - truth: A child burglar had herself shipped inside, to rob the treasury it was bound for, and has been living on the biscuits she packed. It bolts from within. <boss> plans to try a bonfire at dusk. She will serve whoever gets the chest away.
        secret: Crumbs lie under one rivet hole, and the chest sneezes if dust is blown into it.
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
      - cast: {l: lair raider}
        truth: The flags were put up to keep off <l>, and have worked for two years. But now no buyer, midwife or suitor will come either. <doctor.first>, who is the farmer, has a daughter near her time, and must take the flags down or lose her. The raiders are watching them.
  - name: Hired knife
    tone: plain
    never: [glacier, islet]
    cast: {killer: person, c: creature bandit}
    seen: <killer> is throwing knives at a sack dressed in a hat and coat, over and over. Most go wide.
    twists:
      - cast: {r: resident}
        truth: <killer.first>, <c>, took <coins 150> to kill <r> of <r.home>, studied the victim for a month, and now cannot do it. The client, a cousin, will send someone better in ten days. <killer.he> offers the fee for help in staging a death.
      - tone: grim
        cast: {t: settlement}
        truth: <killer.first> is a baker, who means to kill the officer that had <killer.his> son flogged to death. The man drinks at <t.inn> in <t> every rest day, and fights as <c>. <killer.he> asks for lessons, and will certainly be killed.
        says: The baker's run off <here.way>, owing everybody.
        fact: <killer> is practising for a murder.
      - cast: {l: lair talks}
        truth: <killer.first>, <c>, is going blind and has one contract left, on whoever leads <l>. <killer.he> will split <coins 240> with a companion who walks alongside and murmurs distances. <killer.he> will not admit it to anyone who might talk.
        secret: <killer.first> speaks to a spot a little to one side of each person. Towards a sound, <killer.he> never misses.
  - name: Baby farm
    tone: grim
    needs: [settled]
    never: [wet, glacier, desert, salt-flat, mountains, islet]
    cast: {ganger: person, g: group bandit}
    seen: A board offers country air for unwanted children. <ganger> keeps a spotless cottage, with twelve small beds and nobody in them by day.
    twists:
      - cast: {t: settlement}
        truth: The children are down a lead working behind the privy, in seams too low for adults, with <g> at the top. They last about two years. Parents in <t> pay for their keep, and get happy letters. One mother has noticed that all the letters are alike, and has been turned from the door twice. The cottage holds <coins 260>.
        secret: Every pillow has a grey stain. The children have dug a way out to within a yard of daylight, and can be heard tapping.
        says: My sister's boy is boarded out <here.way>, and doing so well. They say it would upset him if she visited.
        fact: False. <ganger> works the children in a mine.
      - cast: {d: dungeon}
        truth: <ganger.first> hires the children to tomb robbers, for narrow places, at <coins 10> a day and <coins 40> if not returned. Five are in the cellar, watched by <g>. One girl has come back from <d> three times, and can describe its first three rooms. She will tell nobody who does not get all five away.
  - name: Witness shop
    tone: plain
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, islet]
    cast: {agent: person}
    seen: Six soberly dressed people sit on a bench outside a cottage, each with a straw in one shoe. <agent> hears them recite.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: They will swear to anything for <price 25> each, or <price 40> with tears. Today they are learning how they saw a shepherd steal a horse, for a trial at <t> in four days. <agent.first> would switch sides for <price 160>. The shepherd has a dog and nothing else.
        says: If you need to have been somewhere else last night, there's a cottage <here.way> where they'll remember you.
        fact: True. <agent> hires out false witnesses.
      - tone: grim
        cast: {r: resident, g: group bandit}
        truth: These are hired witnesses. The oldest really did see a murder, by <g>, and having sworn to so much cannot get anyone to believe her. The killers do. They have left her cat on the step. Only <r> in <r.home> might listen, if she lived to get there.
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
      - tone: grim
        cast: {l: lair raider}
        truth: These are the watchdogs of every farm for five miles. A go-between paid <thief.first> <coins 50> to remove them before the dark of the moon, when <l> will come. That is two nights off. Loosed, the dogs run home.
        secret: <thief.first>'s own mother has one of the farms. Told what the dogs' absence is for, <thief.he> changes sides.
        says: Wolves have had every dog from the farms round here. You can hear the howling <here.way>.
        fact: The dogs are alive. <thief> was paid to clear the way for a raid.
      - tone: grim
        cast: {g: group bandit}
        truth: <thief.first> took them from a fighting pit, whose owners, <g>, are a day behind. <thief.he> gives a dog to anyone who seems kind, and the scarred mastiff to anyone who will stand and fight. The mastiff will die for the first person who does not hit it.
  - id: gibbet-picnic
    name: Fed gibbet
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {wife: person she}
    seen: A living man sits in an iron cage on a post. <wife> passes food up to him on a hay fork.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: He was sentenced to hang there until dead, and the sentence did not forbid feeding. It has been two years, and his legs have set bent. Opening the cage is a capital crime, but <t.ruler> of <t> could pardon him. He stole a sheep. She has sold everything, and cannot leave him for long enough to go and ask.
        says: They gibbeted a man <here.way> two years back, and he's not dead yet. The devil feeds him.
        fact: False. <wife> keeps her husband alive.
      - tone: grim
        cast: {m: landmark, c: creature bandit}
        truth: He is <c> who killed her sons, and she keeps him alive on purpose. He whispers of <coins 150>, buried fifteen paces west of <m>, for anyone who will free him or finish him. The money is there. She brings him a blanket when it freezes.
        promises: {m: "Fifteen paces west, <coins 150> is buried in a pot."}
      - tone: wry
        cast: {r: resident}
        truth: He is a paid substitute, at <coins 3> a day, for a rich man's son who was to be caged for a month. The month ended in spring, and nobody has come with the key. <wife.first> asks the party to tell <r> in <r.home>, who witnessed the bargain.
        secret: The lock has rusted through and would part at a tug. He knows, and the wages are mounting.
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
      - cast: {c: creature bandit}
        truth: While the party talk, the smallest two go through their packs, and each owner must <save wis> or lose <price 2d10>. It all goes to <c> called Uncle, asleep nearby, who beats whoever brings least.
        secret: <captain.first> has sewn <coins 45> into a hem, to hire someone to deal with him.
