situations:
  - name: Lime kiln
    tone: plain
    where: [high, open]
    never: [islet]
    cast: {burner: person}
    seen: A stone kiln smokes in a patch of whitened ground. <burner> tends it in a wet sack, beside a heap of carved fragments.
    twists:
      - tone: wondrous
        cast: {d: dungeon}
        truth: '<burner.first> burns carved stone carted from <d>, and each piece gives up what it saw: processions and vanished rooms stand for a moment in the smoke. A night''s watching shows three rooms there as they were. The next batch, to be fired <due>, includes a marble child <term heavy>, whose eyes follow the fire. Spared, it would fetch <coins 150>.'
        says: They're burning people in the kiln <here.way>. I saw faces in the smoke.
        fact: Half true. <burner> burns statues.
        deadline: {days: 5, now: 'The marble child is lime. <burner> saw its long-dead family in the smoke, and has let the kiln go out for shame. Walls washed with that batch show a small shadow, playing.'}
        outcomes:
          - {when: The marble child is spared, now: '<burner> now sets aside every piece with a face, and a row of them watches the fire. The party may sit by the smoke on any night.'}
      - cast: {r: resident, v: valuable}
        truth: A stranger slept on the kiln for warmth and the fumes killed him. <burner.first> fears a murder charge, and begs the party to take his boots to <r> in <r.home>, his next of kin, and say that he died somewhere else.
        secret: Soot marks a loose stone in the kiln wall. Behind it he hid <v>.
        outcomes:
          - {when: 'The boots are delivered, with the lie', now: '<burner> has fenced the kiln, and gives the party all the lime that they want. <r> mourns the dead man, and has never learned where he died.'}
          - {when: The truth is told, now: '<burner> was questioned and let go. <r> comes to sit by the kiln, and asks after the dead man''s one treasure, which he hid behind a loose stone in its wall.'}
  - name: Leech farm
    tone: plain
    where: [wet]
    never: [islet]
    cast: {farmer: person}
    seen: Five very pale people stand thigh-deep in a pond. <farmer> turns an hourglass on the bank.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: The waders are bait, paid <coins 2> a day. Their leeches draw poison, granting a second chance to throw it off, and cost <price 15> a jar. <farmer.first> gives three jars for getting a year's arrears out of <r> in <r.home>.
        says: If you're ever snakebit, get yourself <here.way>, past <here.landmark>. The leeches there pulled it clean out of my uncle.
        fact: True. <farmer> sells them by the jar.
        outcomes:
          - {when: The arrears are collected, now: 'The waders have been paid, and given a day off to refill. <farmer> keeps a jar aside for the party. <r> has changed to a different cure.'}
          - {when: The debt is let go, now: '<farmer> can no longer afford waders, and stands in the pond in person, looking poorly. Leeches are <price 25> a jar, or free to anyone who takes a turn.'}
      - tone: grim
        truth: The waders are bait for leeches, working off debts of <price 30> each, and are charged more for broth than they earn. The youngest has <due.left> to live. <farmer.first> accepts cash, or a healthy substitute for ten days at <damage 1> a day.
        secret: The hourglass is oddly slow. It runs ninety minutes, so a third of their hours go unpaid. Counted honestly, every debt was cleared last year.
        deadline: {days: 24, now: 'Four people stand in the pond, and the fifth debt has been shared among them. <farmer> is offering loans to travellers, on easy terms.'}
        outcomes:
          - {when: The debts are bought out, now: 'Five new waders stand in the pond, and <farmer> has a better coat. The old ones are regaining their colour near by, and will do anything to close the farm.'}
          - {when: The hourglass is exposed, now: 'The waders own the pond, and bait it with liver. <farmer> stands in it one hour a day, by the same glass. The party''s leeches are free.'}
  - name: Cheese cave
    tone: wry
    where: [high]
    never: [tropical, islet]
    cast: {maker: person}
    seen: A door is fitted into the hillside. Behind it <maker> turns four hundred cheeses, each branded with an owner's mark.
    twists:
      - cast: {t: settlement}
        truth: The herders bank their wealth here as cheese. <maker.first> has eaten the middles out of sixty and packed them with clay. The count is <due>, and before then <maker.he> needs a convincing robbery, and pays <coins 90>. The herders drink at <t.inn> in <t>, and would pay the same for the truth.
        outcomes:
          - {when: The robbery is staged, now: 'The door has a splendid new lock, and <maker> a bandage and everyone''s sympathy. The herders have posted a reward for some people very like the party.'}
          - {when: The herders are told, now: 'The herders tap every cheese weekly, and the party''s credit is good with them. <maker> is still here, on a chain, on a diet of clay-flavoured rind.'}
        deadline: {days: 20, now: 'The count was held, and a herder broke a tooth. <maker> has barred the door from inside, with three hundred and forty sound cheeses as hostages, and is eating one a day.', news: The herders have found that their savings are mostly clay.}
      - cast: {l: lair talks}
        truth: Twelve cheeses belong to <l>, who left them to ripen six years ago and paid in advance. They are now perfect and will be past it <due>. <maker.first> dares not deliver them, and offers a thirteenth cheese and the loan of a handcart.
        says: That cheesemonger <here.way> will store for anybody. Anybody, mind. I saw the marks on the top shelf.
        fact: True. <maker> has customers who do not come to town.
        deadline: {days: 30, now: 'Twelve cheeses have run off the top shelf and under the door. <maker> sleeps with a packed bag, for <l.who> have sent to say that they are coming to collect.'}
        outcomes:
          - {when: The cheeses are delivered, now: '<maker> has an order for twenty-four more. <l> regard the party as the cheese people, and will hear them out before doing anything else.'}
          - {when: The cheeses go astray, now: 'The top shelf is bare, and the door has been mended twice. <maker> has given <l> the party''s names, and a note of the handcart.'}
  - name: Tar pit
    tone: grim
    where: [wooded]
    never: [islet]
    cast: {boiler: person}
    seen: Tar drips from a turfed mound into barrels. <boiler> is black to the elbows, and watches the track.
    twists:
      - cast: {r: resident}
        truth: Masked men have ordered one barrel, boiling, to be fetched <due>. <boiler.first> overheard that it is meant for <r> of <r.home>, who has been blamed for another's theft. Few live through a tarring. <boiler.he> knows the six men's voices, dares not be seen leaving, and begs the party to carry a warning.
        says: Somebody's ordered tar from the pit <here.way>. That thief's going to get what's coming.
        fact: <boiler> knows who it is for, and that it is the wrong person.
        deadline: {days: 9, now: 'One barrel has come back empty, with feathers on the rim. <boiler> has not spent the money, and will give six names to anyone who means to use them.', news: '<r> has been tarred by masked men, and has died of it.', effects: {kill: <r>}}
        outcomes:
          - {when: 'The victim is cleared, or got away', now: 'The barrel was never fetched. <r> is alive, and knows whom to thank. <boiler> gives the party tar and torches, and still watches the track.'}
          - {when: The masked men are named, now: 'The mound has been kicked in, and <boiler> works with a broken hand. Six householders of <r.home> have been shamed, and none will sell the party bread.'}
      - cast: {g: group bandit, m: landmark}
        truth: Each month <g> take six barrels and pay nothing. They use the tar to burn farms that refuse them tribute. They collect <due>. <boiler.first> will water the batch so that it cannot burn, if the party stay to protect <boiler.him>.
        secret: One returned barrel has a map scratched inside. It marks <coins 140>, buried nine paces north of <m>.
        promises: {m: "Nine paces north, <coins 140> is buried in a tarred bag."}
        deadline: {days: 4, now: 'Six more barrels have gone, unthinned, and there is a glow most nights over the farms. <boiler> has been told to have twelve ready next time.', news: Another farm has been burnt for not paying.}
        outcomes:
          - {when: The gang is broken at the collection, now: 'The tar goes to boatbuilders again. <boiler> has hung a robber''s hat on the mound, and the farms that were next will lodge the party for nothing.'}
          - {when: The gang leaves with thinned tar, now: 'One roof failed to burn, and <g.who> came back. They drowned <boiler> in a barrel of tar, and now work the mound themselves.', effects: {kill: <boiler>}}
  - name: Saw pit
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {top: person he, under: person he}
    seen: <top> stands on a log and <under> in the pit below, joined by seven feet of saw. Neither speaks.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: They tossed a coin for the top place nineteen years ago, and <under.first> has had sawdust in his eyes since. He has heard that <r> in <r.home> sold <top.first> a coin with two heads. He will saw anything at all for whoever finds out.
        secret: It is true. The coin hangs on a string under <top.first>'s buttoned collar, and he longs to confess.
        outcomes:
          - {when: The coin is exposed, now: '<under> stands on the log, blinking at the view, with nineteen years to go. <top> is much happier below. They will saw anything for the party.'}
          - {when: The toss is declared fair, now: '<under> has made peace with his luck, and sings in the pit. <top> cannot bear it, and begs each traveller to look under his collar.'}
      - tone: grim
        cast: {v: valuable}
        truth: The saw has struck <v>, grown into the trunk. It will be cut free <due>, and each means to kill the other rather than share. Each privately offers the party a third of its worth to hold his partner's arms.
        says: No planks this week. The sawyers <here.way> have broken their saw.
        fact: <top> and his partner have found treasure in a log, and each means to have it all.
        deadline: {days: 2, now: '<under> lies in the pit, under a foot of sawdust. <top> sits on the log with a cut that is going bad, and a saw that one man cannot use.', effects: {kill: <under>}}
        outcomes:
          - {when: They are made to share, now: '<top> and <under> have sold the find and bought a new saw. Each knows what the other offered, and they sleep in separate huts, with the doors wedged.'}
          - {when: The find is carried off, now: 'The saw is going again, and <top> and <under> have made up their quarrel. They have sworn to kill the party and take back the find.'}
  - name: Ore shaft
    tone: plain
    where: [high, open]
    never: [islet]
    cast: {wife: person she}
    seen: A windlass stands over a shaft no wider than a barrel. <wife> lowers a dinner into it and hauls up ore.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: Her husband went down three years ago to avoid a summons, and has grown too stout to come up. Widening the shaft takes four people two days. He pays <coins 60>, but first wants <t.ruler> in <t> asked whether the matter has been dropped.
        says: There's a miner <here.way>, near <here.landmark>, who's not seen daylight in three years. Chained, I heard.
        fact: Half true. He is hiding, and no longer fits the shaft.
        outcomes:
          - {when: The husband is brought up, now: 'The shaft is twice as wide, and a huge pale man sits beside it in a shady hat. <wife> rather misses the old arrangement. He will judge any ore.'}
          - {when: The summons is revived, now: 'A bailiff of <t.name> went down to serve it, and has been sharing the dinners. <wife> now lowers two, and says that he is already a tight fit.'}
      - tone: wondrous
        cast: {g: group goblin, ruin: dungeon}
        truth: Her husband died below last spring, but she still lowers his dinner, and it is eaten. What comes up now is ore that she has never seen before, and once a flower made of tin, with dew on it. The diggers are <g>, from so far down that they take her for the sky, and the dinners for her blessing. Whoever is lowered to them is received as a god, and shown a dry road to <ruin>.
        secret: The plates come up washed, and scratched with pictures of her face, with rays.
        outcomes:
          - {when: Someone goes down to the diggers, now: '<wife> knows who eats the dinners, and cooks more. Tin flowers stand all round the windlass, and the dry road to <ruin.name> is open to the party.'}
          - {when: The dinners stop, now: 'The windlass is still. Far down, many small voices sing for <wife> to send food again, and every week the sound of digging is a little nearer.'}
  - name: Dye vats
    tone: plain
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {dyer: person}
    seen: Six sunken vats stink under an awning. <dyer>, blue to the shoulders, stirs one with an oar.
    twists:
      - tone: wry
        cast: {t: settlement, g: group bandit}
        truth: The chief trade is horses. For <price 20> any animal leaves a different colour, fast until heavy rain. Tethered behind is a black mare, lately grey, for which <t.ruler> of <t> offers <coins 120>. She is to be fetched <due> by <g>.
        says: There's something in the rain <here.way>. I bought a bay there, and after one storm it was a piebald, just like the one I lost.
        fact: It is the one. <dyer> dyes stolen horses.
        deadline: {days: 3, now: 'The mare has gone, and <dyer> is paid. In her place stands a mule, half done, which looks very like one that the party know.'}
        outcomes:
          - {when: The mare is returned, now: '<dyer> does only cloth now, and resents it. <t.ruler> rides a streaky mare and favours the party; <g.who> want their horse or its price.'}
          - {when: The trade is left alone, now: '<dyer> counts the party as friends of the firm, and will recolour any horse, dog or fugitive for them at cost. It still runs in heavy rain.'}
      - tone: wondrous
        cast: {d: dungeon}
        truth: <dyer.first>'s one vat of violet is the very colour of dusk, and cloth dipped in it cannot be seen for the hour after sunset. It comes from a lichen that grows only on the stones around <d>, a finger's breadth in a century. A sackful takes an hour's noisy scraping, and dyes two cloaks, one for the picker. It stains the hands for a month.
        outcomes:
          - {when: The lichen is brought, now: 'The violet vat is full, and it is always a little like evening under the awning. <dyer> mends the party''s dusk cloak free; there will be no more for centuries.'}
  - name: Glass furnace
    tone: plain
    where: [wooded]
    cast: {blower: person}
    seen: A clay furnace roars among stumps. <blower> has hung the nearest trees with hundreds of spoiled glass eyes.
    twists:
      - tone: wondrous
        cast: {b: great-lair}
        truth: When <blower.first> copies a living creature's eye exactly, the glass shows whatever that creature sees. <blower.he> has copied one of every kind in <region> except <b>, and needs someone to look it in the face and describe its eyes. That person gets one of the pair, and can see through it for a turn each day.
        outcomes:
          - {when: The last eye is matched, now: 'The furnace is cold. <blower> sits among the finished eyes, seeing all of <region> at once, and will tell the party where any one kind of beast is feeding.'}
      - cast: {g: group soldier, t: settlement}
        truth: <blower.first> fled a foreign city that kills its glassmakers rather than lose them. It has sent <g>, who are asking at farms and will be here <due>. For an escort to <t>, <blower.he> gives a lens that lights fires even by moonlight.
        says: Some foreigners are asking after the glassblower <here.way>. Old friends, they say.
        fact: They have come to kill <blower>.
        deadline: {days: 3, now: 'The furnace has been broken open, and every pipe and mould smashed. <blower> lies among the glass eyes. A recipe book was missed, in the woodpile.', effects: {kill: <blower>}}
        outcomes:
          - {when: The glassmaker is got to safety, now: 'Only the eyes are left, turning on their strings. <blower> has a furnace in <t.name> under another name, and will make the party any lens or bottle.'}
          - {when: The killers are stopped, now: 'The furnace roars, and there are some long mounds among the stumps. <blower> works for the party at cost, and expects the city to send more.'}
  - name: Shearing pens
    tone: wry
    where: [open, hills]
    never: [tropical, tundra, islet]
    cast: {boss: person}
    seen: Three hundred sheep wait in hurdle pens. The shearers sit idle while <boss> stares at one shorn ewe.
    twists:
      - cast: {m: landmark}
        truth: Tattooed on the ewe are the words "paces east of". Two more sheep carry the rest, and the shearers refuse to go on without a share. A day's shearing and <check dex> finds both, giving "thirteen" and "<m.name>". At that spot by <m> lies <coins 180>.
        says: Old Gammidge left no will. Spent his last month out <here.way> with his sheep and a needle, poor soul.
        fact: Half true. Directions to his money are tattooed on the flock.
        promises: {m: "Buried thirteen paces from it is <coins 180>."}
        outcomes:
          - {when: The money is dug up and shared, now: 'The shearers have retired, and <boss> is doing the last two hundred alone. Every flock in the district has been shorn out of season, just in case.'}
          - {when: The party keeps the directions to itself, now: 'Three hundred bald sheep stand in the pens. <boss> and the shearers have pieced the message together, found the hole, and are sharpening their shears.'}
      - cast: {r: person, home: settlement}
        truth: Under the wool is the brand of <r> of <home>. <boss.first> bought the flock honestly, and could hang for it. <boss.he> offers ten sheep to whoever explains this to the owner, who wants a name.
        secret: The head shearer has new boots and will not look at the ewe. He sold them, through a cousin.
        outcomes:
          - {when: The true thief is named, now: '<boss> keeps the flock, on shares with <r>, and ten sheep wear the party''s mark. The head shearer has left, without his boots, promising to look them up.'}
          - {when: The blame stays where it fell, now: 'The pens are empty, and <r> has the flock. <boss> has been hanged. The head shearer is now the boss, and has another cheap flock coming.', effects: {kill: <boss>}}
  - name: Peat cutting
    tone: plain
    where: [wet, heath]
    never: [arid, tropical, islet]
    cast: {cutter: person}
    seen: Black trenches run between stacks of drying turf. <cutter> has roped off one corner and sits there with a spade.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <cutter.first> has struck thirty kegs of butter, centuries old and nearly edible. They fetch <coins 8> each in <t>, and <cutter.he> will go halves with porters. The bog bears one laden person at a time; a second must <save dex> or sink to the chest.
        says: They're digging butter out of the ground <here.way>. Butter! And me with a cow to feed.
        fact: True. <cutter> has thirty kegs and no porters.
        outcomes:
          - {when: The butter is got to market, now: '<cutter> has a new spade and a plank road, and is probing for cheese. Half of <t.name> has been unwell, and the rest want more.'}
          - {when: The kegs go down in the bog, now: 'A greasy pool marks the corner, and burns nicely if lit. <cutter> sits beside it with a rod and hook, and does not greet the party.'}
      - tone: grim
        cast: {r: resident}
        truth: The neighbours will dig this corner <due>. <cutter.first> murdered a business partner, who lies in it, perfectly preserved, with the knife still in him. <cutter.he> asks for help to move a long bundle, and means to kill the helpers afterwards. <r> of <r.home> still sets a lamp in the window for the missing man.
        deadline: {days: 7, now: 'The neighbours found the corner empty, and a pedlar who helped with a bundle has not been seen since. <cutter> has roped off a different corner.'}
        outcomes:
          - {when: The murder is made known, now: '<cutter> has been hanged, and the trenches are filling with water. <r> has put out the lamp, and offers the party the dead man''s half of the cutting.', effects: {kill: <cutter>}}
          - {when: 'The body is moved, and nothing said', now: 'The corner is dug and stacked. <cutter> is prosperous, and means to silence the party when they next sleep near by. In <r.home> a lamp is still lit for the murdered man.'}
      - tone: grim
        truth: The peat is on fire underground, and creeping towards the family's house, which it will reach <due>. It has already swallowed the cow, and the eldest son, who went after her. A trench would stop it, given six diggers and three days. Each must <save dex> once or break through for <damage 1d6>. <cutter.first> will not let it be dug, since it would pass through the place where the boy lies.
        deadline: {days: 12, now: 'A chimney sticks out of a smoking hollow. <cutter> would not leave, and is under it. The younger children sit on the turf stacks, with nowhere to go.', effects: {kill: <cutter>}}
        outcomes:
          - {when: The trench is dug, now: 'The house stands, behind a black moat. The diggers found the boy, and he has a grave. <cutter> will not thank the party, but the family feed them.'}
          - {when: The family is moved, now: 'The house has sunk, and the ground smokes for an acre round; it will not bear a horse. <cutter> comes daily to the edge, and talks to the boy.'}
  - name: Mews
    tone: plain
    where: [high, open]
    never: [islet]
    cast: {falconer: person}
    seen: Nine hooded hawks sit on blocks outside a turf hut. The tenth block is empty, and <falconer> keeps looking up.
    twists:
      - tone: wondrous
        cast: {m: landmark, t: settlement}
        truth: The missing falcon belongs to <t.ruler> of <t>, and has flown higher than any bird before. She came down with frost on her wings and in her talons the end of a gold thread that hangs from the sky. She roosts by <m>, and will not come to <falconer.first>. A stranger with a dead pigeon and <check dex> could take her. Sixty feet of the thread can be cut off, and will hang from nothing and bear any weight.
        outcomes:
          - {when: The falcon is taken, now: 'The tenth block is filled, and <falconer> is in favour with <t.ruler> again. The cut end of a gold thread hangs over the hut, just out of reach.'}
          - {when: The falcon is left free, now: 'She has gone up along the thread. The other nine turn their hooded heads to follow something overhead, and <falconer> finds frost on the empty block each morning.'}
      - tone: wry
        cast: {r: resident}
        truth: The hawks are trained to take carrier pigeons. <falconer.first> copies the letters, sends them on by a fresh bird, and sells the news at <price 15> an item. Today's is that <r> of <r.home> has secretly borrowed <coins 300> and booked a fast horse.
        says: There's a bad wind <here.way>. Every pigeon I send arrives a day late and a different colour.
        fact: <falconer> reads the post.
        outcomes:
          - {when: The trade is exposed, now: 'The hawks are back on rabbits, and sulk. <falconer> has lost the business but not the copies, and is looking through them for anything about the party.'}
          - {when: The party becomes a customer, now: '<falconer> puts aside any letter that mentions the party, at <price 15> each, and for double will send it on with improvements.'}
  - name: Rope walk
    tone: plain
    where: [open]
    never: [tundra, islet]
    cast: {roper: person}
    seen: A shed six feet wide runs for three hundred yards. <roper> walks backwards down it, paying out hemp.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <roper.first> supplies the gallows of three districts, and for <price 100> will make a noose that breaks, which by custom means a pardon. One is ready for a boy of sixteen at <t>, but his family paid in false coin. Unless someone makes it good, a sound rope goes instead. He hangs <due>.
        says: Three hangings botched in a year, and all the rope from that shed <here.way>. The hemp's rotten.
        fact: Half true. <roper> is well paid to make it break.
        deadline: {days: 6, now: 'The rope held. <roper> has nailed the false coins over the door, and the boy''s mother stands at the far end of the shed most days, working up the courage to burn it.', news: A boy of sixteen has been hanged at <t.name>.}
        outcomes:
          - {when: The weak noose is sent, now: 'A boy with a scarred neck turns the wheel for <roper>, pardoned by custom. He and his family will hide the party from any law.'}
          - {when: The trade is denounced, now: '<roper> was hanged with a rope bought elsewhere. The shed is shut up, full of nooses, and only the apprentice knows which are made to break.', effects: {kill: <roper>}}
      - cast: {d: dungeon}
        truth: A customer took six hundred feet on credit to <d>, and never came back. <roper.first> will give fifty feet of silk line to anyone who goes there and looks for him, and sells ordinary rope at half price meanwhile. The customer lies dead inside, with the rope still tied to him.
        secret: A red thread runs through all this rope. It marks stolen army hemp, for which people are hanged.
        promises: {d: "Six hundred feet of good rope lies in coils (H), round a dead man who has tied one end to himself."}
        outcomes:
          - {when: The customer's fate is reported, now: '<roper> has struck out the debt, and sells the party rope at half price. <roper.he> gives no more credit to anyone going underground.'}
          - {when: The stolen hemp is reported, now: 'The shed is sealed with army wax, and <roper> is in hiding. Soldiers on the roads untwist the end of every traveller''s rope, looking for red.'}
  - name: Mandrake digger
    tone: grim
    where: [wooded]
    needs: [settled]
    never: [islet]
    cast: {hunter: person}
    seen: A row of small graves has a dog's collar on each. <hunter> sits beside them with wax in both ears, feeding a puppy from <hunter.his> own plate.
    twists:
      - cast: {c: creature boar, t: settlement}
        truth: Mandrake kills whatever pulls it up, so a dog is tied to the root and called. <hunter.first> cannot do it again, but a surgeon lodging at <t.inn> in <t> has paid <coins 120> for one more, to put a child to sleep for the knife. The puppy is the last dog. There is <c> nearby, which could be caught and tied to the root instead.
        secret: It is the scream that kills. A root drawn under a tub of water only bubbles.
        outcomes:
          - {when: 'The root is drawn, and the puppy lives', now: 'The graves are grassing over. <hunter> has a half-grown dog, and has heard that the child lived. The party may have one sleeping draught a month.'}
          - {when: The puppy is used, now: 'There is one more grave, and a very small collar. The child lived. <hunter> has taken the wax out, and has tied the cord for the next root round <hunter.his> own waist.'}
      - cast: {m: landmark}
        truth: The last root came up with the face of a man hanged at <m>, and has not died. It lies in a basket, and sobs his name and that he was innocent. If it ever screams, all within thirty feet must <save con> or take <damage 2d6>. <hunter.first> has not slept for six nights, and wants it carried back and replanted. Any jolt may set it off.
        says: There's a root <here.way> that cries like a baby. The digger's been up with it six nights.
        fact: True. <hunter> wants it taken home, gently.
        outcomes:
          - {when: The root is replanted, now: '<hunter> has slept, and digs only turnips. At <m.name> a dark plant grows, and murmurs the name of the real murderer to anyone who waters it.'}
          - {when: The root screams, now: 'Dead birds lie in a ring round an empty basket. <hunter> was deafened for life by the scream, and so can now pull mandrakes unharmed. <hunter.he> will pull one for the party.'}
  - name: Ice house
    tone: plain
    where: [high]
    needs: [settled]
    never: [arid, tropical, islet]
    cast: {keeper: person}
    seen: A thatched dome covers a pit of last winter's ice. <keeper> sits at the door in two coats.
    twists:
      - tone: wondrous
        cast: {t: settlement}
        truth: A girl who fell through the pond last winter was cut out with the ice, and her heart still beats once an hour. Thawed slowly, over three days, by a midwife from <t>, she will live. The block is melting, and without that care she will die <due>. Her spirit has spent the months in the far country where winter goes. She will wake knowing the weather a month ahead, and tell it to those who fetched help.
        deadline: {days: 8, now: 'The pit holds only water, and the girl is buried by the door. Snow lies on that one grave in all weathers, and <keeper> cuts ice from it.'}
        outcomes:
          - {when: 'She is thawed, and lives', now: 'A quiet girl lives with <keeper>, and her breath smokes in midsummer. She tells the party the weather for a month to come, and is never wrong.', news: The girl who drowned last winter is alive.}
          - {when: She is packed in fresh ice, now: 'The girl lies deep in the pit, her heart beating once an hour. <keeper> sits with her, and anyone who looks long into her eyes sees white mountains, and a road.'}
      - tone: wry
        truth: <keeper.first>'s father lies on the ice, two years dead. His army pension of <coins 10> a month continues while an inspector sees him yearly, and the inspector comes <due>. An older member of the party could earn <coins 50> by lying in bed and being deaf.
        secret: The old man's medal hangs by the bed, with another man's name on it. He was an impostor too.
        says: The old sergeant <here.way> must be a hundred. It's the cold that keeps him, they say.
        fact: Half true. He is dead, and <keeper> draws his pension.
        deadline: {days: 3, now: 'The inspector shook the old man''s hand, and kept it. The pension has stopped, and <keeper> is selling ice, cheaply, with a shape in it.'}
        outcomes:
          - {when: The inspector is fooled, now: 'The pension has been raised, for gallantry in old age. <keeper> gives the party ice and a bed, and needs the same face back next year.'}
          - {when: The old man is buried, now: '<keeper> is down to one coat, and has the whole pit to let. Anything that the party want kept cold will be, and no inspector told.'}
  - name: Tannery
    tone: wry
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {tanner: person}
    seen: The smell arrives first. Hides soak in twenty pits, and <tanner> eats lunch on the edge of the worst.
    twists:
      - cast: {l: lair beast}
        truth: <tanner.first> must present a masterpiece to the guild <due>, in a leather the examiners have never handled. <tanner.he> offers <coins 110> for one whole skin from <l>, less <coins 10> for every hole.
        deadline: {days: 30, now: '<tanner> has failed, the examiners having handled goat before, even painted. <tanner.he> is an apprentice for seven more years, and sells the master''s leather cheap from spite.'}
        outcomes:
          - {when: A whole skin is brought, now: '<tanner> is a master, and eats lunch off a plate. Any hide that the party bring is made up free, though the smell never quite leaves it.'}
      - cast: {t: settlement}
        truth: No tracking dog can follow anyone who has been in pit nine. Fugitives pay <price 25> for a dip, and inns refuse them for a week. One is in there now, breathing through a reed. He is a poisoner, worth <coins 150> in <t>.
        says: There's a place <here.way>, just past <here.landmark>, so haunted that the hounds sit down and cry.
        fact: It is the smell. <tanner> sells fugitives a bath.
        outcomes:
          - {when: The poisoner is handed in, now: '<tanner> has lost the fugitive trade, and blames the party. The gaol at <t.name> has had to be aired, and the trial is to be held outdoors.'}
          - {when: The bath is kept secret, now: 'Three reeds now stand in pit nine. <tanner> dips the party free, and passes on a poisoner''s compliments, and an address.'}
  - name: Well diggers
    tone: plain
    where: [open, dry]
    never: [tundra, salt-flat, islet]
    cast: {digger: person, dowser: person}
    seen: Nine dry shafts pit one field. <digger> is starting a tenth where <dowser> points with a forked stick.
    twists:
      - tone: grim
        cast: {m: landmark}
        truth: <dowser.first> is a fraud, paid by a farmer to find water but really digging for a robber's hoard, guided by a stolen rhyme. The farmer's cattle are dying, and the last will be dead <due>. The youngest child has begun drinking from the trough. <digger.first> has pocketed a copy of the rhyme, but cannot read.
        secret: The dowser has misread the rhyme, which describes <m>. Twenty paces west of it lies <coins 220>.
        deadline: {days: 10, now: 'Fourteen dry shafts stand open among the ribs of cattle. The family have buried their youngest and gone. <dowser> has the field for nothing, and <digger> is learning to read.'}
        outcomes:
          - {when: 'The fraud is shown, and a true well sunk', now: 'There is a bucket over a new shaft, where <digger> always thought it should be. The farm is the party''s home when they want it. <dowser> has run.'}
          - {when: 'The hoard is dug up, and the farm left dry', now: 'The farmhouse is shuttered, and the shafts are hidden in weeds, a danger after dark. <dowser> has seen the hole at <m.name>, and is following the party.'}
      - cast: {r: resident}
        truth: Every shaft strikes water, and every night somebody plugs the spring with clay and bails the shaft dry. The culprits are the carters who sell the farm its water, and <r> of <r.home> has heard them boasting. The farm has sold its last field but this to pay them.
        says: There's a field <here.way> with a curse on it. Wet at dusk, dry by dawn, nine wells running.
        fact: False. Water carters are plugging the wells.
        outcomes:
          - {when: The carters are caught, now: 'The farm has ten wells, and gives water to all comers. <digger> and <dowser> have their good names back. The carters are ruined, and know by whom.'}
          - {when: The farm is given up, now: 'The carters own the field, and have unplugged the wells. They sell the water at <price 1> a skin. <dowser> has burnt the stick, and <digger> still wants proof.'}
  - name: Millstone quarry
    tone: plain
    where: [high]
    never: [islet]
    cast: {mason: person}
    seen: A finished millstone stands on edge at the top of a long slope, held by one wedge. <mason> leans on it.
    twists:
      - tone: grim
        cast: {g: group bandit}
        truth: In the hut at the bottom live <g>, who took the hut from <mason.first> along with <coins 130>. The stone is aimed at their door. <mason.he> needs someone to keep them talking there, and will share what is recovered. When the stone comes down, the decoy must <save dex> or take <damage 3d6>.
        secret: Small shirts hang on the line behind the hut. One of the robbers has brought his children.
        outcomes:
          - {when: The stone is let go, now: 'The millstone lies in the wreck of the hut. <mason> has the money back, and has cut gravestones for all who were inside, some of them children.'}
          - {when: The hut is won back another way, now: '<mason> is home, and a robber''s children are learning to dress stone. The millstone still stands on its wedge, and the party may have the use of it.'}
      - tone: wry
        cast: {t: settlement}
        truth: The stone is sold to <t>, and the crew has walked off. Rolling it there on a pole takes four people three days and pays <coins 140>. Each day someone must make <check str>, or it gets away and flattens something worth <coins 30>.
        says: There's carrying work at the quarry <here.way>. Good money. Ask the last fellow, he's the one with the crutch.
        fact: True. <mason> needs a millstone rolled to its buyer.
        outcomes:
          - {when: The stone is delivered, now: 'A long groove leads towards <t.name>, with a few excursions. <mason> is leaning on the next stone, and has told everyone that the party are in the trade.'}
          - {when: The stone gets away for good, now: 'From the quarry one can see through a hedge, a barn and another hedge. <mason> gives the party''s names to all who call about it.'}
  - name: Snake milker
    tone: plain
    never: [glacier, cold]
    cast: {milker: person}
    seen: Thirty lidded pots stand in the shade, hissing and rustling. <milker>, who has lost three fingers, is pressing a snake's fangs over a cup.
    twists:
      - cast: {r: resident}
        truth: <milker.first> sells antidote at <price 30> a dose, and venom to nobody. Last week a live viper was stolen, in its pot, by a servant who had asked the way to <r> in <r.home>. The servant bears a grudge, and will put it in the bed <due>. Whoever gets there in time earns two doses.
        deadline: {days: 3, now: 'The pot has been found, empty, and traced here. <milker> is blamed for a death, and will give every dose in stock for the servant.', news: '<r> has died of a snakebite, in bed.', effects: {kill: <r>}}
        outcomes:
          - {when: The pot is got back in time, now: 'All thirty pots are chained down. <milker> keeps a dose ready for the party, and <r> owes them a life.'}
      - truth: Years of bites have made <milker.first> proof against snake venom, and <milker.he> teaches the method for <price 200>. It takes nine days of small bites. The pupil must <save con> or lose a finger, and thereafter has <term advantage> against snake venom.
        says: Go <here.way> and get bitten nine days running, and no snake can hurt you after.
        fact: Half true. The course taught by <milker> helps, but is no guarantee.
        outcomes:
          - {when: A pupil finishes the course, now: '<milker> treats the pupil as kin, and sells antidote to the party at cost. <milker.he> can name any venom from the look of the wound.'}
      - tone: wry
        cast: {t: settlement}
        truth: <t> has a bounty on snakes' heads, so <milker.first> breeds them. The clerk has begun to know <milker.his> face. A stranger who hands in this month's sack of sixty may keep a third, or be flogged if the clerk counts the identical markings.
        outcomes:
          - {when: The sack is paid for, now: 'There are sixty pots now, and <t.name> has raised the bounty, alarmed at the numbers. <milker> has a sack ready whenever the party are passing.'}
          - {when: The bounty is stopped, now: '<milker> has tipped out the stock, having no use for it, and sells antidote instead. There have never been so many snakes on the way to <t.name>.', news: '<t.name> has ended its bounty on snakes, and is overrun with them.'}
  - name: Clay pit
    tone: wry
    never: [glacier, mountains, salt-flat, desert, islet]
    cast: {potter: person}
    seen: A kiln stands beside a hill of smashed jugs. <potter> inspects a new one, sighs, and throws it on the heap.
    twists:
      - cast: {d: dungeon}
        truth: <potter.first> once saw a shard with a green glaze, said to come from <d>, and has sold nothing since. <potter.he> will make anything at all for whoever brings a few more pieces from there. The hungry children will quietly sell perfect jugs from the back door.
        promises: {d: "Shards with a deep green glaze lie along the foot of one wall."}
        outcomes:
          - {when: The green shards are brought, now: '<potter> has matched the glaze, and the children are fat. The party may order anything in clay. <potter.he> has lately heard of a certain blue.'}
          - {when: The potter is talked into selling, now: 'Rows of flawless brown jugs go off by the cartload. <potter> signs none of them, and apologises to each customer. The children slip the party whatever they need.'}
      - cast: {r: person, home: settlement}
        truth: <potter.first> fakes antique urns, which must be broken and mended to convince. <r> of <home> has bought three, and now wants to meet the brave people who dig them up. The party can have <coins 60> for one evening's lying over dinner.
        secret: The model on the shelf, used for holding brushes, is real and worth <coins 250>.
        says: Old urns keep turning up <here.way>, near <here.landmark>. There must be a whole palace under there.
        fact: False. <potter> makes them.
        outcomes:
          - {when: The buyer is convinced, now: '<potter> has three assistants breaking urns. <r> is raising an expedition to the buried palace, and has put the party down as guides.'}
          - {when: The fakes are exposed, now: '<potter> sells honest reproductions, for a tenth as much. <r> refuses to believe a word of it, and calls the party jealous vandals all over <home.name>.'}
  - name: Bloomery
    tone: grim
    where: [high, wet]
    never: [islet]
    cast: {smith: person}
    seen: Two children pump the bellows of a chest-high furnace. <smith> is feeding it swords, one at a time.
    twists:
      - cast: {r: resident}
        truth: Two feuding families are making peace with a wedding, and sent twenty blades to be turned into a plough. Only nineteen came. <r> of <r.home> witnessed the oath, and if warned could have the guests searched at the feast, which is <due>. The missing sword is the bride's, and she means to kill the groom's father with it, who drowned her brothers.
        says: Those two families have sent every blade they own <here.way> to be melted. So that's the end of that.
        fact: Half true. The bride kept hers, for a murder.
        deadline: {days: 6, now: 'The plough lies half made. Both families have sent to have their iron back as blades, and <smith> is working nights. Each is hiring.', news: 'A bride killed the groom''s father at the wedding table, and the feud is on again.'}
        outcomes:
          - {when: The twentieth sword is melted, now: 'The plough is finished, and both families borrow it. <smith> kept back the bride''s pommel, which she comes to look at. Either house will shelter the party.'}
          - {when: The wedding is stopped, now: 'Nineteen blades are one lump of iron, and neither family is armed. The bride lives in the charcoal shed of <smith>, with her sword, and wants help to reach the man who drowned her brothers.'}
      - cast: {l: lair raider, v: valuable}
        truth: <smith.first> buys the arms of dead travellers from a scavenger who follows <l>, and melts them before kin can recognise them. Those not yet melted go for a third of their price. Anyone wearing one in a settlement has a 1 in 6 chance of being accused of its owner's murder.
        secret: One shield is too thick. Behind its lining is <v>, wrapped in a child's drawing.
        outcomes:
          - {when: The arms are shown to the kin, now: 'The furnace is cold, and swords hang on a rail for the bereaved to look through. <smith> has lost an ear, and will say where the scavenger meets the raiders.'}
          - {when: The party deals with the smith, now: '<smith> buys any gear from the party, bloody or not, and asks nothing. The children have been told to note which of their things are worth having.'}
  - name: Smoke house
    tone: plain
    where: [wooded, wet]
    never: [islet]
    cast: {cook: person}
    seen: Hams hang in a tarred shed, far more than one pigsty could account for. <cook> offers a slice on a knife.
    twists:
      - tone: wry
        cast: {g: group poacher, t: settlement}
        truth: It is venison, trimmed to look like pork, and supplied by <g> asleep in the loft. <cook.first> pays <coins 45> to have a cartload delivered to the kitchen of <t.ruler> in <t>, who forbids the hunting and is the best customer.
        outcomes:
          - {when: The cartload is delivered, now: '<cook> now holds a warrant as pork butcher to <t.ruler>. The party may have a ham or the loft at any time, and the poachers show them the deer paths.'}
          - {when: The poachers are informed on, now: 'The shed holds one ham, of pig. <t.ruler> complains that the pork has gone off sadly, and blames the party; so do <cook> and the men in the stocks.'}
      - tone: grim
        cast: {l: lair man-eater}
        truth: The neighbourhood clubs together to leave a ham out every night for <l>, and has lost no children since. The hams will run out <due>. They have already drawn lots for which child is to be left out after that. It fell on a widow's son, and she has not been told. The club holds <coins 170>.
        says: We all give a pig a year to the smoke house <here.way>. It's for the poor.
        fact: The hams buy off man-eaters.
        deadline: {days: 12, now: 'The hooks are bare. A widow''s son was given to <l.who>, and the neighbours draw lots weekly for the next. <cook> asks travellers to stay the night, meaning to send them instead.'}
        outcomes:
          - {when: The man-eaters are destroyed, now: 'The hams are eaten at home now. <cook> gives the party all that they can carry, and asks them never to tell the widow about the lots.', effects: {clear: <l>}}
          - {when: The widow is warned, now: 'She and her son have gone. The lots were drawn again, and fell on the house of <cook>, who is buying any meat at any price.'}
  - name: Herb gatherers
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {elder: person she}
    seen: A line of women crosses the ground on hands and knees. <elder> follows, tasting from each basket and spitting.
    twists:
      - tone: grim
        truth: <elder.first> has lost her sense of taste and told nobody. One of yesterday's six baskets held a poisonous plant that looks like the fever herb, and all have gone to market with a pedlar. He is half a day ahead, and will begin selling <due>. She begs the party to catch him quietly, since the women would turn her out if they knew.
        secret: The youngest picker never touches her own basket barehanded. She picked the poison on purpose, for her stepfather, who has a fever.
        deadline: {days: 2, now: 'Five people have died of the fever herb, and the pedlar was stoned for it. <elder> has said nothing, and still walks behind the line, tasting.', news: A pedlar's fever cure has killed five.}
        outcomes:
          - {when: 'The herbs are stopped, and her secret kept', now: '<elder> walks the line with a girl beside her, who does the tasting. She gives the party remedies free, and watches the youngest picker closely.'}
          - {when: The women are told, now: 'The line has a new taster, and the baskets are safe. <elder> begs by the path, and will trade sixty years'' knowledge of poisons for a winter''s keep.'}
      - cast: {b: great-lair}
        truth: They want woundwort, which closes a cut for 1d6 <term hp> and costs <price 25> a bunch. The last thick bed grows within sight of <b.place>, home of <b.who>. For one night's guard there they will give four bunches.
        says: The herb wives <here.way> have a leaf that'll close a cut while you watch. They've plenty.
        fact: Out of date. <elder> needs guards to pick more.
        outcomes:
          - {when: The woundwort is picked, now: 'Bunches dry on every bush, and a few roots have taken in a bed here. <elder> can spare the party two bunches a month, at <price 10> each.'}
          - {when: The pickers are attacked, now: 'The line is three women shorter. <elder> has no woundwort, and gives what she does have to anyone who is going against <b>.'}
  - name: Horse breaker
    tone: plain
    where: [open]
    never: [tundra, islet]
    cast: {breaker: person}
    seen: A dun stallion stands alone in a ring of splintered rails. <breaker> watches from a chair, one leg in splints.
    twists:
      - tone: wondrous
        truth: The stallion's sire is the west wind, and his hooves do not quite bend the grass. Whoever stays on may have him. That needs <check dex> three times running, and a fall does <damage 1d6>. Once a month he will run for a day over water or treetops.
        secret: He always stands facing west, towards his sire. Ridden that way, he is gentle.
        says: There's a mad horse <here.way> that wants shooting. It crippled my brother.
        fact: He is the wind's colt, and <breaker> will give him to anyone who can ride him.
        outcomes:
          - {when: The stallion is ridden, now: 'The ring is empty, and <breaker> walks with a stick. The west wind always blows here now, and a mare left in the ring overnight may be got in foal.'}
          - {when: The stallion is set loose, now: 'The rails are down. In westerly gales a dun horse runs along the top of the rain, and <breaker> says that he would come once to those who freed him.'}
      - cast: {m: landmark, v: valuable}
        truth: The stallion came in saddled and bloody, and wants only to go back. <breaker.first> will part with him for <price 30>. Given his head, he leads to his dead rider, thirty paces east of <m>, who carries <v>. He then obeys whoever digs the grave.
        promises: {m: "Thirty paces east lies a dead rider, who carries <v>."}
        outcomes:
          - {when: The rider is found and buried, now: '<breaker> is up on a crutch, and has mended the ring. <breaker.he> will gentle any beast for the party, and has a letter from the dead rider''s people, asking for news.'}
          - {when: The stallion is broken, now: 'A dull dun horse turns a mill for <breaker>, who would take <price 15> for him. He still stops once in each round, facing <m.name>, where his dead rider lies.'}
  - name: Paper mill
    tone: plain
    where: [wet, wooded]
    never: [islet]
    cast: {maker: person}
    seen: Sheets of new paper dry on lines between poles. <maker> sorts a heap of rags, holding some up to the light.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: Three shirts in this month's rags have the same slit under the left shoulder blade. All came from the carrier of <r.home>, who stabs passengers for their purses. He calls again <due>, and will see that <maker.first> has guessed, and kill <maker.him>. <r> could name the shirts' owners, and would be believed.
        deadline: {days: 5, now: 'The paper hangs rotting on the lines, and <maker> is gone. The carrier has left this month''s rags at the door, and on top is a slit apron.', effects: {kill: <maker>}}
        outcomes:
          - {when: The carrier is taken, now: 'The three shirts have been buried in <r.home>, for want of bodies. <maker> gives the party paper free, and shows them anything odd that comes in the rags.'}
          - {when: The carrier is scared off, now: '<maker> works behind a barred door, with a dog. The carrier has a new round, under a new name, and has offered lifts to people who know the party.'}
      - tone: wondrous
        cast: {s: spell arcane}
        truth: <maker.first> pulped a dead magician's library, and the words are coming back, rising through the paper like fish. One sheet among the five hundred here now bears the whole of <s>. Sheets cost <price 1>, unexamined. <maker.he> would give them all for a week's labour at the stamping trough.
        secret: One sheet on the line hangs still when the others flap. It is the one with the spell.
        says: The paper from <here.way> is haunted. It answers what you write.
        fact: Half true. <maker> pulped a spellbook, and old words show through.
        outcomes:
          - {when: The written sheet is found, now: 'The stack is blank again, but words still rise in the vat by moonlight, and sink. <maker> lets the party sit up with it, and skim what they can.'}
          - {when: The stack is sold off unread, now: '<maker> is back to plain rags. Across <region>, lines of a dead magician''s hand are surfacing in letters and wills, and some have been read aloud.'}
  - name: Grey flock
    tone: grim
    where: [open, wet]
    never: [islet]
    cast: {drover: person}
    seen: Sixty grey geese stand in a pen without making a sound. One has a wedding ring on its leg. <drover> will not meet their eyes.
    twists:
      - cast: {t: settlement, v: valuable}
        truth: The geese are a wedding party, cursed for turning away a beggar. <drover.first> bought them in good faith, and has contracted to deliver them <due> to the poulterers of <t>, or forfeit a year's earnings. Each that is given bread by a beggar turns back. The bride will give <v> to whoever arranges it. Four have been eaten already.
        secret: They have been scratching in the mud with their beaks. One patch still reads BEGGAR and BREAD.
        deadline: {days: 5, now: 'The pen is empty. <drover> was paid in full, and wears a wedding ring on a string, and cannot eat. Two geese got away, and follow <drover.him> everywhere.', news: The geese at <t.name> this week wept when they were killed.}
        outcomes:
          - {when: A beggar gives them bread, now: 'Fifty-odd people in wedding clothes have gone home, and turn nobody from their doors. <drover> is ruined, and lives in the pen on what they send.'}
          - {when: 'The flock is bought, but not changed', now: 'The geese keep to the pen of their own will, tended by <drover>. They understand speech, make perfect sentries, and scratch BEGGAR and BREAD in the mud each day.'}
      - cast: {l: lair}
        truth: The geese are the people of a hamlet, changed by a hedge witch so that they could fly from <l>. <drover.first> stayed human to mind them. They change back on entering their own doors, and dare not while the creatures live. Their minds are fading, and they will be geese for good <due>. They offer their savings, <coins 140>, to have the lair cleared.
        says: There's a drover <here.way>, by <here.landmark>, who won't sell one goose at any price, and calls them all by name.
        fact: True. They are <drover>'s neighbours.
        deadline: {days: 30, now: 'The geese cackle like any others, and the ring has been lost in the mud. <drover> still calls them by name, and will not sell, and is starving.'}
        outcomes:
          - {when: 'The lair is cleared, and they go home', now: 'The pen is empty, and smoke rises from the hamlet. <drover> and sixty neighbours will house the party for life. The children still look up when geese go over.', effects: {clear: <l>}}
          - {when: They are brought through their own doors regardless, now: 'The hamlet is human again, and sleeps in one barred loft for fear of <l>. <drover> keeps watch from the pen. Some wish that they had stayed geese.'}
