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
        truth: "<burner.first> burns carved stone carted from <d>, and each piece gives up what it saw: processions and vanished rooms stand for a moment in the smoke. A night's watching shows three rooms there as they were. The next batch includes a marble child <term heavy>, whose eyes follow the fire. Spared, it would fetch <coins 150>."
        says: They're burning people in the kiln <here.way>. I saw faces in the smoke.
        fact: Half true. <burner> burns statues.
      - cast: {r: resident, v: valuable}
        truth: A stranger slept on the kiln for warmth and the fumes killed him. <burner.first> fears a murder charge, and begs the party to take his boots to <r> in <r.home>, whose name is inside them, and lie about the place.
        secret: Soot marks a loose stone in the kiln wall. Behind it he hid <v>.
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
      - tone: grim
        truth: The waders are bait for leeches, working off debts of <price 30> each, and are charged more for broth than they earn. The youngest will not last a month. <farmer.first> accepts cash, or a healthy substitute for ten days at <damage 1> a day.
        secret: The hourglass is oddly slow. It runs ninety minutes, so every debt was cleared last year.
  - name: Cheese cave
    tone: wry
    where: [high]
    never: [tropical, islet]
    cast: {maker: person}
    seen: A door is fitted into the hillside. Behind it <maker> turns four hundred cheeses, each branded with an owner's mark.
    twists:
      - cast: {t: settlement}
        truth: The herders bank their wealth here as cheese. <maker.first> has eaten the middles out of sixty and packed them with clay. Before the autumn count <maker.he> needs a convincing robbery, and pays <coins 90>. The herders drink at <t.inn> in <t>, and would pay the same for the truth.
      - cast: {l: lair talks}
        truth: Twelve cheeses belong to <l>, who left them to ripen six years ago and paid in advance. They are now perfect and have a month left. <maker.first> dares not deliver them, and offers a thirteenth cheese and the loan of a handcart.
        says: That cheesemonger <here.way> will store for anybody. Anybody, mind. I saw the marks on the top shelf.
        fact: True. <maker> has customers who do not come to town.
  - name: Tar pit
    tone: grim
    where: [wooded]
    never: [islet]
    cast: {boiler: person}
    seen: Tar drips from a turfed mound into barrels. <boiler> is black to the elbows, and watches the track.
    twists:
      - cast: {r: resident}
        truth: Masked men have ordered one barrel, boiling, for the next new moon. <boiler.first> overheard that it is meant for <r> of <r.home>, who once did <boiler.him> a kindness, and has been blamed for another's theft. Few live through it. <boiler.he> has recognised every voice, and dares not be seen leaving.
        says: Somebody's ordered tar from the pit <here.way>. That thief's going to get what's coming.
        fact: <boiler> knows who it is for, and that it is the wrong person.
      - cast: {g: group bandit, m: landmark}
        truth: Each month <g> take six barrels and pay nothing. They use it to fire the roofs of farms that refuse them. <boiler.first> will thin the next batch with water if the party will stay for the collection, in 1d4 days.
        secret: One returned barrel has a map scratched inside. It marks <coins 140>, buried nine paces north of <m>.
        promises: {m: "Nine paces north, <coins 140> is buried in a tarred bag."}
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
      - tone: grim
        cast: {v: valuable}
        truth: The saw has struck metal, and each means to kill the other tonight rather than share. Grown into the trunk is <v>. Each privately offers the party a third of its worth to hold his partner's arms.
        says: No planks this week. The sawyers <here.way> have broken their saw.
        fact: <top> and his partner have found treasure in a log, and each means to have it all.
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
      - tone: wondrous
        cast: {g: group goblin, ruin: dungeon}
        truth: Her husband died below last spring, and the dinners still get eaten. What comes up now is ore that she has never seen before, and once a flower made of tin, with dew on it. The diggers are <g>, from so far down that they take her for the sky, and the dinners for weather. Whoever is lowered to them is received as a god, and shown a dry road to <ruin>.
        secret: The plates come up washed, and scratched with pictures of her face, with rays.
  - name: Dye vats
    tone: plain
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {dyer: person}
    seen: Six sunken vats stink under an awning. <dyer>, blue to the shoulders, stirs one with an oar.
    twists:
      - tone: wry
        cast: {t: settlement, g: group bandit}
        truth: The chief trade is horses. For <price 20> any animal leaves a different colour, fast until heavy rain. Tethered behind is a black mare, lately grey, for which <t.ruler> of <t> offers <coins 120>. Tomorrow <g> come for her.
        says: There's something in the rain <here.way>. I bought a bay there, and after one storm it was a piebald, just like the one I lost.
        fact: It is the one. <dyer> dyes stolen horses.
      - tone: wondrous
        cast: {d: dungeon}
        truth: <dyer.first>'s one vat of violet is the very colour of dusk, and cloth dipped in it cannot be seen for the hour after sunset. It comes from a lichen that grows only on the stones around <d>, a finger's breadth in a century. A sackful takes an hour's noisy scraping, and dyes two cloaks, one for the picker. It stains the hands for a month.
  - name: Glass furnace
    tone: plain
    where: [wooded]
    cast: {blower: person}
    seen: A clay furnace roars among stumps. <blower> has hung the nearest trees with hundreds of spoiled glass eyes.
    twists:
      - tone: wondrous
        cast: {b: great-lair}
        truth: Each of <blower.first>'s true eyes sees what its living match sees. <blower.he> has matched every kind of creature in <region> but one, and needs a witness who has looked <b> in the face. The witness may keep the second of the pair, and look through it once a day.
      - cast: {g: group soldier, t: settlement}
        truth: <blower.first> fled a foreign city that kills its glassmakers rather than lose them. It has sent <g>, now two days off and asking at farms. For an escort to <t>, <blower.he> gives a lens that lights fires even by moonlight.
        says: Some foreigners are asking after the glassblower <here.way>. Old friends, they say.
        fact: They have come to kill <blower>.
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
      - cast: {r: person, home: settlement}
        truth: Under the wool is the brand of <r> of <home>. <boss.first> bought the flock honestly, and could hang for it. <boss.he> offers ten sheep to whoever explains this to the owner, who wants a name.
        secret: The head shearer has new boots and will not look at the ewe. He sold them, through a cousin.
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
      - tone: grim
        cast: {r: resident}
        truth: The neighbours will reach this corner in a week, and <cutter.first>'s business partner is in it, perfectly preserved, with <cutter.first>'s knife in him. <cutter.he> asks for help to move a long bundle, and does not mean the helpers to tell of it. <r> of <r.home> still sets a lamp in the window for him.
      - tone: grim
        truth: The peat is on fire underground, and creeping towards the family's house at a yard a day. It has already swallowed the cow, and the eldest son, who went after her. A trench would stop it, given six diggers and three days. Each must <save dex> once or break through for <damage 1d6>. <cutter.first> will not let it be dug, since it would pass through the place where the boy lies.
  - name: Mews
    tone: plain
    where: [high, open]
    never: [islet]
    cast: {falconer: person}
    seen: Nine hooded hawks sit on blocks outside a turf hut. The tenth block is empty, and <falconer> keeps looking up.
    twists:
      - tone: wondrous
        cast: {m: landmark, t: settlement}
        truth: The missing falcon belongs to <t.ruler> of <t>, and has flown higher than any bird before. She came down with frost on her wings and a gold thread in her talons that still leads up out of sight. She roosts by <m>, and will not come to <falconer.first>. A stranger with a dead pigeon and <check dex> could take her. Sixty feet of the thread can be cut off, and will hang from nothing and bear any weight.
      - tone: wry
        cast: {r: resident}
        truth: The hawks are trained to take carrier pigeons. <falconer.first> copies the letters, sends them on by a fresh bird, and sells the news at <price 15> an item. Today's is that <r> of <r.home> has secretly borrowed <coins 300> and booked a fast horse.
        says: There's a bad wind <here.way>. Every pigeon I send arrives a day late and a different colour.
        fact: <falconer> reads the post.
  - name: Rope walk
    tone: plain
    where: [open]
    never: [tundra, islet]
    cast: {roper: person}
    seen: A shed six feet wide runs for three hundred yards. <roper> walks backwards down it, paying out hemp.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <roper.first> supplies the gallows of three districts, and for <price 100> will lay a noose that parts under a body's weight. One such is waiting to go to <t> for a boy of sixteen, but the family's payment was false coin. Unless someone makes it good, a sound rope goes instead.
        says: Three hangings botched in a year, and all the rope from that shed <here.way>. The hemp's rotten.
        fact: Half true. <roper> is well paid to make it break.
      - cast: {d: dungeon}
        truth: A customer took six hundred feet on credit to <d>, and never came back. <roper.first> will give fifty feet of silk line to anyone who goes there and looks for him, and sells ordinary rope at half price meanwhile. The customer lies a bowshot from the entrance, dead of a fall, with the coil under him.
        secret: A red thread runs through all this rope. It marks stolen army hemp, for which people are hanged.
        promises: {d: "Six hundred feet of good rope lies in coils (H), round a dead man who has tied one end to himself."}
  - name: Mandrake digger
    tone: grim
    where: [wooded]
    needs: [settled]
    never: [islet]
    cast: {hunter: person}
    seen: A row of small graves has a dog's collar on each. <hunter> sits beside them with wax in both ears, feeding a puppy from <hunter.his> own plate.
    twists:
      - cast: {c: creature boar, t: settlement}
        truth: Mandrake kills whatever pulls it up, so a dog is tied to the root and called. <hunter.first> cannot do it again, but a surgeon lodging at <t.inn> in <t> has paid <coins 120> for one more, to put a child to sleep for the knife. The puppy is the last dog. There is <c> nearby, which could be roped to it.
        secret: It is the scream that kills. A root drawn under a tub of water only bubbles.
      - cast: {m: landmark}
        truth: The last root came up with the face of a man hanged at <m>, and has not died. It lies in a basket, and sobs his name and that he was innocent. If it ever screams, all within thirty feet must <save con> or take <damage 2d6>. <hunter.first> has not slept for six nights, and wants it carried back and replanted. Any jolt may set it off.
        says: There's a root <here.way> that cries like a baby. The digger's been up with it six nights.
        fact: True. <hunter> wants it taken home, gently.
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
        truth: A girl who fell through the pond last winter was cut out with the ice, and her heart still beats once an hour. Thawed slowly, over three days, by a midwife from <t>, she will live. The block is shrinking, and has a week left. Her eyes are open, and she has been all this while in the country where winter goes. She will wake knowing the weather a month ahead, and tell it to those who fetched help.
      - tone: wry
        truth: <keeper.first>'s father lies on the ice, two years dead. His army pension of <coins 10> a month continues while an inspector sees him yearly, and the inspector is due tomorrow. An older member of the party could earn <coins 50> by lying in bed and being deaf.
        secret: The old man's medal hangs by the bed, with another man's name on it. He was an impostor too.
        says: The old sergeant <here.way> must be a hundred. It's the cold that keeps him, they say.
        fact: Half true. He is dead, and <keeper> draws his pension.
  - name: Tannery
    tone: wry
    never: [glacier, desert, salt-flat, mountains, islet]
    cast: {tanner: person}
    seen: The smell arrives first. Hides soak in twenty pits, and <tanner> eats lunch on the edge of the worst.
    twists:
      - cast: {l: lair beast}
        truth: <tanner.first> must present a masterpiece to the guild within a month, in a leather the examiners have never handled. <tanner.he> offers <coins 110> for one whole skin from <l>, less <coins 10> for every hole.
      - cast: {t: settlement}
        truth: No tracking dog can follow anyone who has been in pit nine. Fugitives pay <price 25> for a dip, and inns refuse them for a week. One is in there now, breathing through a reed. He is a poisoner, worth <coins 150> in <t>.
        says: There's a place <here.way>, just past <here.landmark>, so haunted that the hounds sit down and cry.
        fact: It is the smell. <tanner> sells fugitives a bath.
  - name: Well diggers
    tone: plain
    where: [open, dry]
    never: [tundra, salt-flat, islet]
    cast: {digger: person, dowser: person}
    seen: Nine dry shafts pit one field. <digger> is starting a tenth where <dowser> points with a forked stick.
    twists:
      - tone: grim
        cast: {m: landmark}
        truth: <dowser.first> cannot find water and is using a farmer's money to dig for a robber's hoard, working from a stolen rhyme. The farmer's cattle are dying. The youngest child has begun drinking from the trough. <digger.first> has seen the rhyme, but cannot read.
        secret: Read aloud, the rhyme plainly means <m>. Twenty paces west of it lies <coins 220>.
      - cast: {r: resident}
        truth: Every shaft strikes water, and every night somebody plugs it with clay and bails it dry. The culprits are the carters who sell the farm its water, and <r> of <r.home> has heard them boasting. The farm has sold its last field but this to pay them.
        says: There's a field <here.way> with a curse on it. Wet at dusk, dry by dawn, nine wells running.
        fact: False. Water carters are plugging the wells.
  - name: Millstone quarry
    tone: plain
    where: [high]
    never: [islet]
    cast: {mason: person}
    seen: A finished millstone stands on edge at the top of a long slope, held by one wedge. <mason> leans on it.
    twists:
      - tone: grim
        cast: {g: group bandit}
        truth: In the hut at the bottom live <g>, who took it from <mason.first> along with <coins 130>. The stone is aimed. <mason.he> needs someone to keep them talking at the door, and will share what is recovered. When it comes, the decoy must <save dex> or take <damage 3d6>.
        secret: Small shirts hang on the line behind the hut. One of the robbers has brought his children.
      - tone: wry
        cast: {t: settlement}
        truth: The stone is sold to <t>, and the crew has walked off. Rolling it there on a pole takes four people three days and pays <coins 140>. Each day someone must make <check str>, or it gets away and flattens something worth <coins 30>.
        says: There's carrying work at the quarry <here.way>. Good money. Ask the last fellow, he's the one with the crutch.
        fact: True. <mason> needs a millstone rolled to its buyer.
  - name: Snake milker
    tone: plain
    never: [glacier, cold]
    cast: {milker: person}
    seen: Thirty lidded pots stand in the shade, ticking and rustling. <milker> has seven fingers and a steady manner.
    twists:
      - cast: {r: resident}
        truth: <milker.first> sells antidote at <price 30> a dose, and venom to nobody. Last week a pot was stolen by a servant who had asked the way to <r> in <r.home>. The servant bears a grudge, and means it for the bed. Two free doses go to whoever gets there first.
      - truth: Years of bites have made <milker.first> proof against all poison, and <milker.he> teaches the method for <price 200>. It takes nine days. The pupil must <save con> or lose a finger, and thereafter has <term advantage> against snake venom.
        says: Go <here.way> and get bitten nine days running, and no snake can hurt you after.
        fact: Half true. The course taught by <milker> helps, but is no guarantee.
      - tone: wry
        cast: {t: settlement}
        truth: <t> has a bounty on snakes' heads, so <milker.first> breeds them. The clerk has begun to know <milker.his> face. A stranger who hands in this month's sack of sixty may keep a third, or be flogged if the clerk counts the identical markings.
  - name: Clay pit
    tone: wry
    never: [glacier, mountains, salt-flat, desert, islet]
    cast: {potter: person}
    seen: A kiln stands beside a hill of smashed jugs. <potter> inspects a new one, sighs, and throws it on the heap.
    twists:
      - cast: {d: dungeon}
        truth: <potter.first> once saw a shard with a green glaze, said to come from <d>, and has sold nothing since. <potter.he> will make anything at all for whoever brings a few more pieces from there. The hungry children will quietly sell perfect jugs from the back door.
        promises: {d: "Shards with a deep green glaze lie along the foot of one wall."}
      - cast: {r: person, home: settlement}
        truth: <potter.first> fakes antique urns, which must be broken and mended to convince. <r> of <home> has bought three, and now wants to meet the brave people who dig them up. The party can have <coins 60> for one evening's lying over dinner.
        secret: The model on the shelf, used for holding brushes, is real and worth <coins 250>.
        says: Old urns keep turning up <here.way>, near <here.landmark>. There must be a whole palace under there.
        fact: False. <potter> makes them.
  - name: Bloomery
    tone: grim
    where: [high, wet]
    never: [islet]
    cast: {smith: person}
    seen: Two children pump the bellows of a chest-high furnace. <smith> is feeding it swords, one at a time.
    twists:
      - cast: {r: resident}
        truth: Two families have made peace, and sent twenty blades to be turned into a plough. Only nineteen came. <r> of <r.home> witnessed the oath, and could stop the wedding feast if warned. The missing sword is the bride's, and she means it for the groom's father, who drowned her brothers.
        says: Those two families have sent every blade they own <here.way> to be melted. So that's the end of that.
        fact: Half true. The bride kept hers.
      - cast: {l: lair raider, v: valuable}
        truth: <smith.first> buys the arms of dead travellers from a scavenger who follows <l>, and melts them before kin can recognise them. Swords go for <price 15>, no questions. Anyone wearing one in a settlement has a 1 in 6 chance of being accused.
        secret: One shield is too thick. Behind its lining is <v>, wrapped in a child's drawing.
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
      - tone: grim
        cast: {l: lair man-eater}
        truth: The neighbourhood clubs together to leave a ham out every night for <l>, and has lost no children since. The hams will run out in twelve days. They have already drawn lots for what is to be left out after that, and have not told the widow whose son it fell on. The club holds <coins 170>.
        says: We all give a pig a year to the smoke house <here.way>. It's for the poor.
        fact: The hams buy off man-eaters.
  - name: Herb gatherers
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {elder: person she}
    seen: A line of women crosses the ground on hands and knees. <elder> follows, tasting from each basket and spitting.
    twists:
      - tone: grim
        truth: <elder.first> has lost her sense of taste and told nobody. One of yesterday's six baskets held a deadly double of the fever herb, and all have gone to market with a pedlar. He is half a day ahead. She can save his customers only by admitting it, and the women would turn her out to beg.
        secret: The youngest picker never touches her own basket barehanded. She knew, and her stepfather has a fever.
      - cast: {b: great-lair}
        truth: They want woundwort, which closes a cut for 1d6 <term hp> and costs <price 25> a bunch. The last thick bed grows within sight of <b.place>, home of <b.who>. For one night's guard there they will give four bunches.
        says: The herb wives <here.way> have a leaf that'll close a cut while you watch. They've plenty.
        fact: Out of date. <elder> needs guards to pick more.
  - name: Horse breaker
    tone: plain
    where: [open]
    never: [tundra, islet]
    cast: {breaker: person}
    seen: A dun stallion stands alone in a ring of splintered rails. <breaker> watches from a chair, one leg in splints.
    twists:
      - tone: wondrous
        truth: He was got by the west wind on a mare left out in a gale, and his hooves do not quite bend the grass. Whoever stays on may have him. That needs <check dex> three times running, and a fall does <damage 1d6>. Once a month he will run for a day over water or treetops.
        secret: He fights only when he faces away from home. Ridden into the west, he is gentle.
        says: There's a mad horse <here.way> that wants shooting. It crippled my brother.
        fact: He is the wind's colt, and <breaker> will give him to anyone who can ride him.
      - cast: {m: landmark, v: valuable}
        truth: The stallion came in saddled and bloody, and wants only to go back. <breaker.first> will part with him for <price 30>. Given his head, he leads to his dead rider, thirty paces east of <m>, who carries <v>. He then obeys whoever digs the grave.
        promises: {m: "Thirty paces east lies a dead rider, who carries <v>."}
  - name: Paper mill
    tone: plain
    where: [wet, wooded]
    never: [islet]
    cast: {maker: person}
    seen: Sheets of new paper dry on lines between poles. <maker> sorts a heap of rags, holding some up to the light.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: Three shirts in this month's rags have the same slit under the left shoulder blade. All came from the carrier who collects in <r.home>. The carrier kills passengers for their purses, and is due again. <maker.first> cannot hide what <maker.he> knows. <r> would know whose the shirts were, and be believed.
      - tone: wondrous
        cast: {s: spell arcane}
        truth: <maker.first> pulped a dead magician's library, and the words are coming back, rising through the paper like fish. One sheet in the stack of five hundred now bears the whole of <s>. Sheets cost <price 1>, unexamined. <maker.he> would give the stack for a week's labour at the stamping trough.
        secret: One sheet on the line hangs still when the others flap. That is the one.
        says: The paper from <here.way> is haunted. It answers what you write.
        fact: Half true. <maker> pulped a spellbook, and old words show through.
  - name: Grey flock
    tone: grim
    where: [open, wet]
    never: [islet]
    cast: {drover: person}
    seen: Sixty grey geese stand in a pen without making a sound. One has a wedding ring on its leg. <drover> will not meet their eyes.
    twists:
      - cast: {t: settlement, v: valuable}
        truth: They were a wedding party, who turned away a beggar. <drover.first> bought them in good faith, and has contracted to deliver them to the poulterers of <t> in five days, or forfeit a year's earnings. Each that is given bread by a beggar turns back. The bride will give <v> to whoever arranges it. Four have been eaten already.
        secret: They have been scratching in the mud with their beaks. One patch still reads BEGGAR and BREAD.
      - cast: {l: lair}
        truth: They are a hamlet that fled from <l> by a hedge witch's spell, and <drover.first> stayed human to mind them. They change back on entering their own doors, and dare not while the creatures live. In a month they will be only geese. Their savings, <coins 140>, are no use to them. The children have begun to forget already.
        says: There's a drover <here.way>, by <here.landmark>, who won't sell one goose at any price, and calls them all by name.
        fact: True. They are <drover>'s neighbours.
