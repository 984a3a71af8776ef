situations:
  - name: Dividing the spoils
    tone: plain
    cast: {p: party}
    seen: <p> sit round a blanket, each with a hand on a weapon. On it are several equal heaps of coin and one bundle.
    twists:
      - tone: wry
        cast: {i: item, d: dungeon}
        truth: The bundle is <i>, found on a corpse outside <d>, and it will not divide. Nobody has slept for two nights. They will sell it for <price 500>, or hand it to a neutral keeper for a month, and each will then come privately to offer <coins 100> for it.
        says: <p> have struck it rich, <here.way>, and I give them till market day.
        fact: True. They cannot agree who gets the best piece.
      - tone: grim
        cast: {r: resident}
        truth: There is one heap too many, of <coins 90>, and the bundle is its owner's effects. None of them can face taking it to <r> in <r.home>, who lent him the money for his sword. They ask the party to go instead, and to say that it was quick.
        secret: The dead man's gloves are worn through at the fingertips. <p.leader> barred a door with him on the other side.
      - truth: They are counting it for the fifth time, and it is <coins 30> less each time. <p.leader> wants a stranger to search everybody, and offers whatever is found. The likeliest result is a killing before supper.
        secret: Nobody is stealing. The blanket has a hole, and lies over a rat's burrow holding <coins 120>.
  - name: Sole survivor
    tone: plain
    never: [islet]
    cast: {a: adventurer}
    seen: Five bedrolls are laid out round a fire, and five bowls. Only <a> is here.
    twists:
      - tone: grim
        cast: {d: dungeon}
        truth: <a.first> was left to mind the camp while the others went to <d>, and that was five weeks ago. <a.he> still cooks for them. <a.he> will join any party going there, for no share, and will run towards every noise, calling names.
        says: There's five treasure hunters camped <here.way>. You can hear them talking at night.
        fact: There is only <a>, who answers for all of them.
        promises: {d: "The friends of <a> lie here together, some weeks dead."}
      - tone: grim
        cast: {l: lair man-eater}
        truth: <a.first> leads travellers to <l>, four at a time, and keeps what they leave in camp. It has worked twice. <a.he> tells of an unguarded hoard and offers to guide. Confronted, <a.he> weeps and offers to lead the party in by the blind side instead.
        secret: The spare bedrolls bear other people's initials. Under <a.first>'s own are eight purses, holding <coins 170>.
      - cast: {g: group bandit}
        truth: <a.first> has always travelled alone, and lays five places to discourage robbers. It has stopped working, for <g> have been counting heads from cover all day. <a.he> asks the party to lie in the bedrolls tonight, armed, and will owe them a life.
  - name: Claim stakes
    tone: wry
    never: [tropical, islet]
    cast: {p: party, d: dungeon}
    seen: A notice on a spear declares <d.name> to be the property of <p>. They are camped under it, oiling things.
    twists:
      - truth: They have never been to <d>, and sell licences to enter at <price 25> a head plus a tenth of the haul. Licensed parties are left alone. Unlicensed ones are met on the way home, tired and laden.
        says: You need a ticket for <d.name> now. You get it <here.way>, from some people with axes.
        fact: False. <p> have no right to sell them, but do have axes.
      - truth: <p.leader> proposes a race for <d.prize>, starting from here at dawn, with <price 100> a side held by a shepherd. They will keep strictly to any rules agreed. Unless the rules forbid it, they will steal the party's boots tonight.
        secret: They owe the stake to a lender, and if they lose will be in irons by winter. They would rather merge.
  - name: Hero's retirement
    tone: plain
    where: [open, wooded]
    never: [tundra, scrub, islet]
    cast: {a: adventurer fighter}
    seen: Dented armour hangs on a pole over a patch of poor cabbages. <a> is hoeing them, and keeps a sword at the end of the row.
    twists:
      - tone: wry
        cast: {b: great-lair}
        truth: <a.first> is famous for killing the twin of <b>, and was given this farm for it. There never was a twin. <a.he> ran away, and the neighbours now expect a second victory. <a.he> will sign over the farm to anyone who kills it and leaves <a.him> the credit.
        says: We've nothing to fear from monsters. The one who killed the worst is growing cabbages, <here.way>.
        fact: False. <a> ran away from it.
      - tone: grim
        truth: Young fools come weekly to make their names, and <a.first> has buried six behind the beans. <a.he> will teach all that <a.he> knows to anyone who beats <a.him> in public and inherits the callers. The next is fourteen and arrives tomorrow.
        secret: The sixth grave has fresh flowers every day. That one was <a.first>'s own son, come in a closed helmet.
  - name: Bearers' strike
    tone: plain
    never: [islet]
    cast: {p: party, porter: person}
    seen: Six porters sit on a pile of baggage with their arms folded. Some way off, <p> are talking in low voices.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: The porters have learned that their duties at <d> include going first. <porter> speaks for them, and wants <price 2> a day and a written promise about corridors. They will desert to anyone who signs, bringing the baggage, worth <coins 140>. <p.leader> will not forgive it.
        says: Never carry for <p>. They hired ten from here, and the six that are left have sat down, <here.way>.
        fact: True. <porter> is seeking better employers.
      - tone: grim
        cast: {m: landmark}
        truth: <p.leader> left a porter with a broken hip at <m> two days ago, without a fire. <porter> and the rest will not stir until he is fetched. <p.leader> has begun to talk of making an example, and would be content with a report that he has died.
        secret: The abandoned man has their only map in his boot, and has told nobody but <porter.first>.
        promises: {m: "A porter lies here with a broken hip, and no fire."}
  - name: Map seller
    tone: wry
    never: [glacier, islet]
    cast: {a: adventurer thief}
    seen: <a> sits under an umbrella, browning sheets of parchment with tea. A card offers GENUINE MAPS.
    twists:
      - cast: {d: dungeon}
        truth: Maps of <d> cost <price 30>. The entrance and first room are right, since <a.first> got that far, and the rest is invention. <a.he> welcomes corrections, and is pleased and a little surprised to see any customer again.
        says: You can buy a map of any hole in the country <here.way>. Nobody's ever come back to complain.
        fact: Half true. <a>'s maps are right as far as the first room.
      - cast: {m: landmark, g: group bandit}
        truth: Every map, at <price 5>, leads to <m>, where <g> wait for people carrying spades. <a.first> gets a fifth, and thinks it should be a third. For an equal share of their <coins 160> <a.he> will draw a true map of where they sleep.
      - cast: {v: valuable, m: landmark}
        truth: <a.first> copies everything from one old original, changing the names to suit, and has never thought of following it. Copies cost <price 10> and are useless. <a.he> would swap the original for a good clean sheet and a pot of ink.
        secret: The original shows <m>, with a cross seven paces east. Two feet down is <v>.
  - name: Field surgery
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {p: party}
    seen: <p> have laid one of their number on a door, and are holding the arms down. <p.leader> has a saw, and cannot begin.
    twists:
      - tone: grim
        cast: {l: lair}
        truth: The leg was mangled in a fight with <l>. Taking it off needs <check dex>, and failure kills; any healing magic saves it. If the patient lives, they give a true account of the creatures' numbers and habits. If not, they will need someone to blame.
        says: <p> went by towards <here.landmark>, <here.way>, carrying a corpse on a door.
        fact: It is not a corpse yet. They need a healer badly.
      - tone: wry
        cast: {v: valuable}
        truth: The patient has put a hand into a stone jar and cannot get it out, and the jar, they believe, is worth <coins 200>. The vote went against the hand. The patient offers a year's service to anyone with a better idea.
        secret: The patient's forearm is tensed. The fist is closed round <v>, which the others have not seen, and would slide out if opened.
  - name: Impostors
    tone: wry
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {p: party}
    seen: <p> are being feasted in a farmyard. They have borrowed cloaks like the party's, and answer to the party's names.
    twists:
      - cast: {l: lair}
        truth: They have lived on the party's name for a month, and accepted <coins 120> to deal with <l>. They leave by the back tonight. Unless the job is done or the fraud proved, the party will be known throughout <region> as cheats.
        says: You can't be who you say. They're <here.way>, at my cousin's, and they're taller.
        fact: Half true. <p> have borrowed the party's names.
      - cast: {g: group bandit}
        truth: They picked the names off an inn's slate, and have since done real good under them, including humbling <g>. That gang is now hunting the names. <p.leader> offers to give them back, or to stand together at this farm tomorrow and split the <coins 100> bounty.
  - name: Apprentice's errand
    tone: plain
    cast: {a: adventurer magician}
    seen: <a> sits on a trunk, crossing items off a long list. Nets, picks and stoppered jars lie round about.
    twists:
      - tone: wry
        cast: {b: great-lair, s: spell arcane}
        truth: The last item is something shed by <b>. <a.first>'s master sets such lists to be rid of pupils who are nearly as good as he is. <a.he> offers a scroll of <s> for help, and would love to see the old man's face.
        secret: The back of the list has five other names, each struck through, and a sum for the sale of their trunks.
      - tone: wry
        cast: {d: dungeon}
        truth: <a.first> needs dust from a room in <d> that nobody has entered for a year, and must gather it personally. <a.he> will cast as directed, but stops to take notes, even in a fight, and has a carrying voice.
        says: There's a young wizard <here.way> who offered me good money for my earwax. Wants bodyguards too.
        fact: True. <a> is collecting ingredients.
      - tone: wondrous
        cast: {mark: landmark}
        truth: The list is a spell, begun by <a.first>'s master's master, to make one new star. The jars hold such things as the first breath of a foal and a shadow cast by lightning. Three lives have gone into it, and the last item is a thing freely given by a stranger who will miss it. The star rises that night, over <mark>. It bears the giver's name, and they can always find their way by it.
  - name: Waking watch
    tone: grim
    never: [glacier, islet]
    cast: {p: party}
    seen: <p> sit back to back, red-eyed, with thorns tied under their chins. <p.leader> begs the party to keep talking.
    twists:
      - cast: {g: group bandit, m: landmark}
        truth: They robbed a tomb, and whichever of them sleeps first will not wake. This is the fifth day. The curse ends when a stolen death mask is buried, but they sold it to <g>, who are camped beside <m> and want <price 300>. They can no longer fight. The youngest has offered to lie down and have it over.
        says: I saw <p> <here.way>, sticking pins in each other. They've not lain down in a week.
        fact: True. The first of them to sleep will die.
        promises: {m: "A band is camped beside it, with a stolen death mask that they will sell for <price 300>."}
      - cast: {t: settlement}
        truth: They left a hireling to die underground, and he comes into their dreams, one room nearer each night. He wants only that his wages, <coins 70>, should reach his mother, who scrubs at <t.inn> in <t>, and that she be told the truth. They will hand it to a messenger, and ask for a kinder story. That will not do.
        secret: <p.leader> has no thorn, and sleeps soundly, having felt no guilt at all.
      - truth: Something took the place of one of them while they slept, and they found the body, too spoiled to know. It must sleep to keep its shape, so they are waiting to see who changes. They ask the party to stand over them, and not to hesitate. In fact the body was a stranger's, and by tomorrow they will start killing each other.
        secret: The corpse lies a bowshot off. Its boots would fit none of them.
  - name: Training ground
    tone: plain
    never: [wet, glacier, desert, salt-flat, mountains, islet]
    cast: {a: adventurer thief}
    seen: A barn has been fitted with nine doors, a pit and a swinging sack. <a> sits outside, missing an ear and three fingers.
    twists:
      - tone: wry
        truth: <a.first> charges <price 40> for a day's course, in which each pupil must <save dex> or take <damage 1>. Graduates have <term advantage> against the next trap they spring. Whoever gets through untouched wins the chest at the end, which holds <coins 100> and is also trapped.
        says: There's a school for tomb robbers <here.way>. My nephew went, and now he won't sit on a chair without poking it.
        fact: True. <a> runs a practice dungeon.
      - tone: grim
        cast: {d: dungeon}
        truth: <a.first> lost a sister in <d>, and has been building the barn from nightmares ever since, running it daily to get faster. None of it matches the real place. <a.he> will come along, and take every risk, if someone will only say that <a.he> is ready. It has been nine years, and <a.he> speaks of her as waiting.
        secret: The last door is never opened. Behind it is a dummy in her clothes, with her <coins 130> untouched.
  - name: Standing challenge
    tone: plain
    never: [glacier, islet]
    cast: {a: adventurer fighter}
    seen: <a> stands in a roped square beside a rack of blunt lances, and asks every armed traveller for one bout.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: <a.first> vowed to win a hundred bouts in honour of <r> of <r.home>, who has not been told. The score is ninety-eight. Losers must go and say who sent them, and anyone who beats <a.him> takes a horse worth <coins 75>. A thrown fight is a mortal insult.
        says: One of our neighbours must be royalty in hiding. Strangers keep limping in from <here.way> and kneeling.
        fact: They have lost a bout to <a>, who sends them.
      - tone: grim
        cast: {l: lair raider}
        truth: <a.first> slept on watch the night <l> burned a village, and has been trying to get killed since, but keeps winning. Anyone who lasts three rounds is asked to come and attack the lair. <a.he> has <coins 110> and no plan for coming back.
        secret: The food left at the ropes each morning comes from the village's one survivor, who drugged <a.first> that night for a bribe, and cannot confess it.
  - name: Memorial supper
    tone: plain
    never: [glacier, islet]
    cast: {p: party}
    seen: <p> are drinking round a new cairn with a helmet on top. They press cups on all comers.
    twists:
      - cast: {d: dungeon}
        truth: The dead woman's will leaves <coins 200> to whoever carries her helmet into the deepest room of <d>, which she never reached. Her friends have lost the stomach for it. They hold the money, and will want the room described.
        says: <p> have buried their best, <here.way>, with all her gold.
        fact: They hold the gold, for anyone who carries out her last wish.
      - tone: wry
        cast: {g: group bandit}
        truth: Under the cairn is no body, only <coins 350>. Watching from a distance are <g>, scouts for a much larger band. They beg the party to leave hurriedly with a heavy sack, and be followed.
        secret: The mourners do not agree on the dead man's name, and the helmet still has its price chalked inside.
      - tone: wry
        cast: {r: resident}
        truth: The deceased is among them in a false beard, having owed <coins 250> to <r> of <r.home>. They need disinterested witnesses to carry the sad news, at <coins 15> each. He cannot resist improving the speeches about himself.
  - name: Bounty hunter
    tone: wry
    never: [glacier, desert, salt-flat, islet, wet]
    cast: {a: adventurer, captive: person}
    seen: <a> and <captive> are handcuffed together on a rock. Each says that the other is the prisoner.
    twists:
      - cast: {t: settlement}
        truth: <a.first> is the hunter, and has not slept for three nights. <captive.first> sold sawdust as flour in a famine, and is worth <coins 160> at <t>. A quarter goes to anyone who will share the watches. The prisoner's counter-offer is larger, and imaginary.
        says: Two people went by, <here.way>, chained at the wrist, and both of them told me to fetch help.
        fact: True. <a> and <captive> each claim to have arrested the other.
      - cast: {m: landmark}
        truth: <captive.first> is a parish constable, who arrested <a.first> asleep and has no idea what to do next. The key was dropped at <m>, beside their old campfire. <a.first> is wanted for one duel, fairly fought, and offers a month's service for the key; the constable offers a sandwich.
        secret: <a.first> could have killed the constable at any time, and has been carrying <captive.him> over the rough parts.
        promises: {m: "The key to a pair of fetters lies by a dead campfire."}
  - name: Selling up
    tone: plain
    never: [islet]
    cast: {p: party}
    seen: <p> have laid out their ropes, poles and lanterns on the ground with prices on. One of them jumps whenever a bird calls.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: One afternoon in <d> was enough. Everything is half price, and for <price 20> they describe <d.who> accurately. <p.leader> alone wants to go back, cannot say so in front of the others, and will catch the party up after dark.
        says: <p> have made their fortune, and are selling up <here.way> to go into poultry.
        fact: They made nothing, and were badly frightened. Their gear is half price.
      - tone: grim
        cast: {l: lair beast}
        truth: They killed a young one belonging to <l>, and its blood is on all their gear. The rest have followed the scent for three nights. Everything is a quarter of the usual price, and whoever buys is visited instead.
        secret: The sellers have scrubbed themselves raw and shaved their heads. Boiling the goods in vinegar kills the scent.
  - name: Deserters' camp
    tone: plain
    where: [wooded, wet, high]
    never: [islet]
    cast: {corporal: person, g: group soldier}
    seen: Under a roof of army blankets, <g> have cut the badges off their coats. They still form a queue for meals.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: They ran rather than burn a granary with people in it. <corporal> kept the written order. Shown to <t.ruler> in <t>, it would hang their captain, but any of them who carries it will be hanged first. They offer a month's service to a bearer.
        says: There's deserters <here.way>, cowards who ran from a fight.
        fact: <corporal> and the rest ran from an order to burn people alive.
      - tone: grim
        cast: {m: landmark}
        truth: They left with the company's pay, <coins 320>, and one of them has died each week since. Each sleeps apart now, with a drawn sword, and <corporal> asks the party to find out which of the others is doing it. The survivors' shares keep growing. The chest is ten paces south of <m>, as all of them know.
        secret: The one who cooks never tastes the pot, and is poisoning them for a brother who starved when the pay did not come.
      - tone: wry
        truth: They believe they fled a lost battle, and have hidden in shame for two years. Their side won, largely because the enemy chased them into a bog. Each is owed a medal and <coins 40>. <corporal> will shoot anyone who tells such an obvious lie without proof.
  - name: Unpaid company
    tone: plain
    where: [open, high]
    never: [islet]
    cast: {captain: person, g: group soldier}
    seen: A mercenary camp has sold its tents, its drum and most of its boots. What is left is <g> and a beautifully kept banner.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <t> owes them <coins 400> for driving off last year's raiders. In five days <captain> will start collecting it from the outlying farms, and hates the thought. The last company that did so left nobody alive to complain. Even half, got out of <t.ruler>, would stop it.
        says: Those soldiers we hired are still <here.way>, guarding us for nothing.
        fact: They are starving, and <captain> means to plunder the farms.
      - cast: {l: lair}
        truth: <captain> will hire them out for food and <price 2> a head daily, and they are good. They will not go underground or within a mile of <l>, where they left thirty friends. Whoever destroys the creatures has the company free for a season.
        secret: The banner pole is too heavy. It is filled with <coins 200>, the burial fund, which they would starve before touching.
  - name: Beacon watch
    tone: grim
    where: [high]
    needs: [settled]
    never: [islet]
    cast: {watcher: person}
    seen: An iron basket of tarred wood stands on the skyline. <watcher> lives under it, with a pot of embers that never goes out.
    twists:
      - cast: {l: lair raider}
        truth: The beacon is to warn the farms of <l>. <watcher.first> has been nearly blind for a year, and has nowhere else to go. <watcher.he> begs the party to find a sharp-eyed orphan, and to tell nobody.
        secret: <watcher.first> greets visitors only when they speak. Raiders have already crept up once and waved a hand, to test.
        says: We sleep sound. Nothing gets past the watcher on the beacon, <here.way>.
        fact: False. <watcher> is nearly blind.
      - cast: {g: group bandit, t: settlement}
        truth: Lighting it brings every able body out of <t> to muster here. Knowing this, <g> have taken <watcher.first>'s small son, and want it lit at the new moon, when they will rob the empty houses. The boy is held in a sheepfold a mile off.
      - cast: {town: settlement}
        truth: <watcher.first> lit it once in error, and fourteen people were trampled at a gate. <watcher.he> has sworn never to light it again, and has soaked the wood. The farms of <town> trust to it still. Dry wood would be no use while <watcher.he> keeps the post, and a word to the militia would hang <watcher.him>.
  - name: Private siege
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {captain: person, holder: person, g: group soldier}
    seen: A small stone tower is besieged by <g>. <holder> looks down from the battlements, and other heads show at the windows.
    twists:
      - tone: wry
        truth: <captain> has been starving the place out for a year over an unpaid dowry, and the garrison is getting fatter. <captain.he> would give a great deal to learn how. <holder.first> wants only candles and something to read.
        secret: The besiegers' cook has earth on her knees. She sells half their rations through a drain.
        says: They're down to eating rats in that siege <here.way>, poor souls.
        fact: The garrison is getting fat, and <captain> cannot work out how.
      - tone: grim
        cast: {r: resident}
        truth: <holder.first> is the only one left alive inside, and moves the dead from window to window. <holder.he> will surrender to <r> of <r.home> and nobody else. <captain> storms the place in four days, with no quarter, and does not know that it holds one starving person.
        secret: The sentries at the windows never blink, and crows go in and out freely.
  - name: Militia drill
    tone: plain
    where: [open]
    needs: [settled]
    never: [tundra, islet]
    cast: {sergeant: person}
    seen: Twenty farmhands are drilling with hay forks, the youngest about thirteen. <sergeant> watches, and says nothing.
    twists:
      - tone: grim
        cast: {l: lair man-eater}
        truth: They march against <l> in six days, and as things stand half will die. <sergeant.first> knows it. <sergeant.he> has their names by heart already, for telling the mothers, and asks any armed stranger to get there first.
        says: Our lads are drilling <here.way>, and next week they'll go and clear out that nest for good.
        fact: Half true. <sergeant> expects half of them to die.
      - tone: wry
        cast: {t: settlement, g: group soldier}
        truth: They are far better than they look. Recruiters from <t>, <g>, are due tomorrow to take the best ten for a foreign war, and everyone is practising being useless. <sergeant.first> needs outsiders to trounce them in front of the visitors.
        secret: The straw target has been hidden behind a hedge. Every hole in it is through the heart.
  - name: Baggage train
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove]
    cast: {sutler: person she}
    seen: Cooks, farriers and children live in a ring of army wagons, with no army. <sutler> has chalked up the days on a tailboard.
    twists:
      - tone: grim
        cast: {d: dungeon}
        truth: Their company marched to <d> ninety days ago, meaning to be gone one night. The food is nearly gone, and they have sold the horses, but none will be the first to say that it is time to leave. <sutler.first> asks only that someone go inside and look. The company's smith can mend any gear meanwhile.
        says: There's an army camped <here.way>. It means war.
        fact: Only its families are left. <sutler> needs someone to look for the rest.
        promises: {d: "A whole company lies here in marching order, months dead, with one night's food uneaten."}
      - tone: wry
        cast: {g: group soldier}
        truth: They left their army in the night, taking the food, and it has since surrendered. Now <g>, all that remain, are coming to have a word. <sutler.first> wants help holding the wagons, and asks that her husband, who leads them, be spared.
      - tone: grim
        cast: {l: lair raider}
        truth: They follow <l> at a distance of one day, as they once followed soldiers. They glean what the raiders leave, and warn nobody. For <price 30> <sutler.first> says which farm will be next, and she has not yet been wrong.
        secret: One of the children is new, and will not answer to her name. Her parents are alive, and searching.
  - name: Stranded catapult
    tone: wry
    needs: [settled]
    never: [mountains, glacier, desert, salt-flat, tundra, swamp, mangrove, islet]
    cast: {engineer: person}
    seen: A siege engine has sunk to its axles, miles from any wall. <engineer> lives underneath and greases it daily.
    twists:
      - cast: {b: great-lair}
        truth: It has never been fired. <engineer.first> has ranged it on a white stone two hundred yards off, and longs for someone to lure <b> there. A hit does <damage 6d6>, on a 1 to 4 in 6. Reloading takes an hour. The bait is paid <coins 50>.
        says: There's a great war engine <here.way>, near <here.landmark>, and the owner will let you pull the lever if you bring a target.
        fact: True. <engineer> has a monster in mind.
      - cast: {r: person, home: settlement}
        truth: <engineer.first> collects <coins 5> a month from each farm within range. The farmers offer <coins 60> to have it wrecked. <r> of <home>, who sold the rope for it, knows that it cannot shoot, and has never been asked.
        secret: A wren is nesting in the skein. The ropes rotted years ago, and the arm would barely toss a turnip.
  - name: Prisoner exchange
    tone: grim
    never: [glacier, desert, salt-flat, islet]
    cast: {officer: person, g: group soldier}
    seen: Under a white flag, <g> guard one silent young man. <officer> looks into his mouth from time to time.
    twists:
      - cast: {l: lair talks}
        truth: He was caught spying for <l>, and is to be swapped for a year's truce. <officer.first> needs neutrals to walk him over and bring back the promise. The young man says that they will kill him for being caught, and he is right.
      - truth: He is to be swapped at dusk for twelve of their comrades, across fifty yards of open ground. He has been given the spotted fever, which shows first in the gums, and it will be through the other camp in a week, children and all. <officer.first> asks the party, as neutrals, to walk him over. They must <save con> or catch it.
        secret: His guards wear gloves, and burn his spoon after each meal. Told the truth, he would refuse to go, and the twelve would hang.
        says: They're trading a lord's son <here.way> for a dozen of our boys. Very particular about his health, they are.
        fact: Half true. <officer> has infected him with a fever.
  - name: Veterans' plots
    tone: plain
    where: [wet, high]
    never: [islet]
    cast: {sergeant: person, g: group soldier}
    seen: Ten huts stand in a perfect line on hopeless ground. Outside them <g>, grey and short of limbs, are digging a drain.
    twists:
      - cast: {t: settlement}
        truth: This is their reward for twenty years' service. The grant named good meadows near <t>, until a steward there scraped out one word and moved his own family in. Whoever gets them their land has <sergeant> and the whole troop for one fight.
        secret: Held to the light, their own copy still shows the scraped word, and would be proof enough.
      - tone: grim
        cast: {l: lair raider}
        truth: They were settled here as a cheap barrier against <l>, and have held for nine years. Too few are left to stand all the watches. <sergeant> asks for three nights' relief so that they can sleep. On the second the raiders come, and two of the sleepers never wake.
        says: The old soldiers <here.way> never come to market. They drink all night, by the lights.
        fact: Half true. <sergeant>'s veterans are all that keeps the farms safe.
  - name: Foragers
    tone: plain
    needs: [road]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra]
    cast: {officer: person, g: group soldier}
    seen: A wagon of pigs, hens and seed corn is escorted by <g>. A man follows on foot, weeping, and <officer> does not look round.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: There is no army. <officer.first> has lived for three years on a uniform and a receipt book, and will requisition the party's rations. The receipts say to apply to <r> in <r.home>, who is sick of it.
        secret: No two of the soldiers salute in the same way, and their buttons come from three different wars.
        says: The army's taking pigs <here.way>. I didn't even know we were at war.
        fact: False. <officer> is a fraud.
      - tone: grim
        truth: Two hundred sick soldiers will starve without this food, and four farms will starve if it is taken. <officer.first> knows both figures. <officer.he> has <coins 150> that nobody will accept, and will give it for any other source of a wagonload of meat within three days.
      - tone: grim
        cast: {l: lair beast}
        truth: The livestock is bait. <officer.first>'s general wants one of <l> alive for a parade, and six men have been lost so far. The animals have been no use. Tomorrow <officer.he> will try the weeping man.
