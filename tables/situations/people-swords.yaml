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
        outcomes:
          - {when: The bundle is bought or taken away, now: '<p> have slept, and are friends again. They have agreed that the whole quarrel was the party''s doing, and say so in every inn.'}
          - {when: One of them gets the bundle, now: '<p.leader> camps here alone with <i>, and sleeps sitting up. The others are in the bushes, and hiring.'}
      - tone: grim
        cast: {r: resident}
        truth: One heap, of <coins 90>, is a dead comrade's share, and the bundle is his belongings. None of them can face taking it to <r> in <r.home>, who lent him the money for his sword. They ask the party to go instead, and to say that it was quick.
        secret: The dead man's gloves are worn through at the fingertips. <p.leader> barred a door to escape a monster, and left him clawing at the other side.
        outcomes:
          - {when: 'The effects are delivered, with the kind story', now: '<p> still camp here, and will lend the party anything but their company underground. <r> has hung the dead man''s sword over the door.'}
          - {when: The barred door is made known, now: '<p.leader> sits alone by the blanket. The rest have gone to work off the dead man''s debt to <r>, and would follow a better captain.'}
      - truth: They have counted their loot five times, and it is <coins 30> less each time. <p.leader> wants a stranger to search everybody, and offers whatever is found. The likeliest result is a killing.
        secret: Nobody is stealing. The blanket has a hole, and coins have been slipping through it into a crack in the ground, which now holds <coins 120>.
        outcomes:
          - {when: The lost coins are found, now: '<p> have made up their quarrel, ashamed of how near they came to killing. They will take the party''s word in any dispute.'}
          - {when: Someone is blamed, now: 'There is a fresh grave by the blanket, and one heap fewer. <p> have found the count short again, and know now that they killed an innocent friend.'}
  - name: Sole survivor
    tone: plain
    never: [islet]
    cast: {a: adventurer}
    seen: Five bedrolls are laid out round a fire, and five bowls. Only <a> is here.
    twists:
      - tone: grim
        cast: {d: dungeon}
        truth: <a.first> was left to mind the camp while the others went to <d>, and that was five weeks ago. They died there, but <a.he> still cooks for them. <a.he> will join any party going there, for no share, and will run towards every noise, calling names.
        says: There's five treasure hunters camped <here.way>. You can hear them talking at night.
        fact: There is only <a>, who answers for all of them.
        promises: {d: "The friends of <a> lie here together, some weeks dead."}
        outcomes:
          - {when: 'The friends are found, and mourned', now: 'Four bowls lie upside down on four small cairns. <a> cooks for one, and will keep camp for the party, but never again be left behind.'}
          - {when: The survivor is left to wait, now: 'Five bedrolls moulder round a cold fire. <a> has gone down to <d.name> alone with the cooking pot, and is not coming back.', effects: {kill: <a>}}
      - tone: grim
        cast: {l: lair man-eater}
        truth: <a.first> leads travellers to be eaten by <l>, four at a time, and keeps what they leave in camp. It has worked twice. <a.he> tells of an unguarded hoard and offers to guide. Confronted, <a.he> weeps and offers to lead the party in by the blind side instead.
        secret: The spare bedrolls bear other people's initials. Under <a.first>'s own are eight purses, holding <coins 170>.
        outcomes:
          - {when: The guide is killed, now: 'The bedrolls have been dragged about and chewed. Nobody brings <l.who> their meat now, and they come as far as this camp to look for it.', effects: {kill: <a>}}
          - {when: 'The guide is spared, and changes sides', now: '<a> lays one place, and warns travellers away from <l.place>. <a.he> knows its blind side, and is terrified of the dark.'}
      - cast: {g: group bandit}
        truth: <a.first> has always travelled alone, and lays five places to discourage robbers. It has stopped working, for <g> have been counting heads from cover. <a.he> asks the party to lie in the bedrolls for a night, armed, and will owe them a life.
        outcomes:
          - {when: The robbers are beaten off, now: '<a> camps here with one bowl and a robber''s boots. <a.he> owes the party a life, and will come when sent for.'}
          - {when: The robbers have their way, now: 'Five bedrolls lie slit open round the ashes. <a> lies dead in one of them, and <g.who> have the rest of the gear.', effects: {kill: <a>}}
  - name: Claim stakes
    tone: wry
    never: [tropical, islet]
    cast: {p: party, d: dungeon}
    seen: A notice on a spear declares <d.name> to be the property of <p>. They are camped under it, oiling things.
    twists:
      - truth: They have never been to <d>, and sell licences to enter at <price 25> a head plus a tenth of the haul. Licensed parties are left alone. Unlicensed ones are met on the way home, tired and laden.
        says: You need a ticket for <d.name> now. You get it <here.way>, from some people with axes.
        fact: False. <p> have no right to sell them, but do have axes.
        outcomes:
          - {when: The claim is broken, now: 'The notice has been turned round, and now offers GUIDES. <p> have still never been to <d.name>, and follow customers at a distance.'}
          - {when: The party buys licences, now: '<p> have a hut, a barrier and a stamp. They tell all comers that the party recognise their claim, and the fee has doubled.'}
      - truth: <p.leader> proposes a race for <d.prize>, starting from here, with <price 100> a side held by a shepherd. They will keep strictly to any rules agreed. Unless the rules forbid it, they will steal the party's boots beforehand.
        secret: They owe the stake to a lender, and if they lose will be in irons by winter. They would rather merge.
        outcomes:
          - {when: The party wins the race, now: 'Only the spear is left, with a lender''s seal on it. <p> are breaking stones for a debt of <price 100>, and would serve whoever paid it.'}
          - {when: The two companies merge, now: 'The notice has the party''s names added, in smaller letters. <p> keep a fire and a guard here, and expect half of everything from <d.name>.'}
  - name: Hero's retirement
    tone: plain
    where: [open, wooded]
    never: [tundra, scrub, islet]
    cast: {a: adventurer fighter}
    seen: Dented armour hangs on a pole beside a vegetable patch. <a> is hoeing it, and keeps a sword at the end of the row.
    twists:
      - tone: wry
        cast: {b: great-lair}
        truth: <a.first> is famous for killing the twin of <b>, and was given this farm for it. There never was a twin. <a.he> ran away, and the neighbours now expect a second victory. <a.he> will sign over the farm to anyone who kills it and leaves <a.him> the credit.
        says: We've nothing to fear from monsters. The one who killed the worst is growing cabbages, <here.way>.
        fact: False. <a> ran away from it.
        outcomes:
          - {when: 'The monster is killed, and the credit given away', now: 'The cabbages are the party''s, and no better for it. <a> lives in the barn, signing things for pilgrims and improving the story.', news: 'The old hero has killed a second monster, and hardly left the garden to do it.', effects: {clear: <b>}}
          - {when: The lie is exposed, now: 'The neighbours have taken back the farm, the hoe and the pole. <a> sleeps in the ditch, much relieved, and can describe <b.who> from very close.'}
      - tone: grim
        truth: <a.first> was a famous champion. Youths come to win a name by challenging <a.him>, and six are buried behind the beans. <a.he> will teach all that <a.he> knows to anyone who beats <a.him> in public and so draws the challengers away. The next is fourteen and arrives <due>.
        secret: The sixth grave has fresh flowers every day. That one was <a.first>'s own son, come in a closed helmet.
        deadline: {days: 3, now: 'There are seven graves behind the beans, and the last is short. <a> has thrown the sword down the well, and will not defend <a.him>self against the next.', news: 'A child of fourteen went to challenge the old champion, and has not come home.'}
        outcomes:
          - {when: The champion is beaten in public, now: '<a> hoes in peace, and teaches the party whatever they ask. Young strangers stop at the gate, and are told the victor''s name and road.'}
          - {when: The child is turned back, now: 'A sulky pupil carries water for the cabbages. <a> still meets the other callers, but the pupil has taken to showing them the graves first.'}
  - name: Bearers' strike
    tone: plain
    never: [islet]
    cast: {p: party, porter: person}
    seen: Six porters sit on a pile of baggage and refuse to move. Some way off, <p> are talking in low voices.
    twists:
      - tone: wry
        cast: {d: dungeon}
        truth: The porters have learned that their duties at <d> include going first. <porter> speaks for them, and wants <price 2> a day and a written promise about corridors. They will desert to anyone who signs, bringing the baggage, worth <coins 140>. <p.leader> will not forgive it.
        says: Never carry for <p>. They hired ten from here, and the six that are left have sat down, <here.way>.
        fact: True. <porter> is seeking better employers.
        outcomes:
          - {when: The porters change masters, now: '<p> sit here among what they can carry themselves, which is very little. <p.leader> is telling every porter in the country that the party eat theirs.'}
          - {when: Terms are agreed, now: '<porter> runs a hiring stand on the spot, with printed rules about corridors. The party get first pick; <p> now go in front, and hate it.'}
      - tone: grim
        cast: {m: landmark}
        truth: <p.leader> left a porter at <m> with a broken hip and no fire, and he will be dead <due>. <porter> and the rest will not stir until he is fetched. <p.leader> has begun to talk of hanging <porter.first>, and asks the party to pretend that they found the man dead.
        secret: The abandoned man has their only map in his boot, and has told nobody but <porter.first>.
        promises: {m: "A porter lies here with a broken hip, and no fire."}
        deadline: {days: 4, now: 'The baggage lies abandoned, and <porter> hangs from a tent pole above it. The other porters have fled, and are looking for someone to kill <p.leader>.', effects: {kill: <porter>}}
        outcomes:
          - {when: The injured man is fetched, now: 'The porters have built a hut round a man in splints. <porter> will carry for the party anywhere, and has a map that <p> want back.'}
          - {when: He is reported dead, now: 'The baggage has moved on, and <p.leader> counts the party as friends. <porter> went back to bury the man, saw that he had lived for days after the report, and has sworn revenge on the party.'}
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
        outcomes:
          - {when: The maps are corrected, now: '<a> sells good maps of <d.name>, and is uneasy about it. The party get a tenth, and rivals get the maps.'}
          - {when: The fraud is denounced, now: 'The card now offers DECORATIVE MAPS. <a> is doing better than ever, and will forge any other document for the party at cost.'}
      - cast: {m: landmark, g: group bandit}
        truth: Every map, at <price 5>, leads to <m>, where <g> wait for people carrying spades. <a.first> gets a fifth, and thinks it should be a third. For an equal share of their <coins 160> <a.he> will draw a true map of where they sleep.
        outcomes:
          - {when: The robbers are robbed, now: '<a> has a new umbrella and no partners. The maps still lead to <m.name>, where a number of people are now digging undisturbed.'}
          - {when: The seller is run off, now: 'A robber sits under the umbrella, drawing maps with his tongue out. They still lead to the ambush, but few can follow them.'}
      - cast: {v: valuable, m: landmark}
        truth: <a.first> copies everything from one old original, changing the names to suit, and has never thought of following it. Copies cost <price 10> and are useless. <a.he> would swap the original for a good clean sheet and a pot of ink.
        secret: The original shows <m>, with a cross seven paces east. Two feet down is <v>.
        outcomes:
          - {when: The original is traded for, now: '<a> now copies from memory, and the coastlines are getting rounder. <a.he> has heard that somebody dug something up, and would like a word.'}
  - name: Field surgery
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    cast: {p: party}
    seen: <p> have laid one of their number on a door, and are holding the arms down. <p.leader> has a saw, and cannot begin.
    twists:
      - tone: grim
        cast: {l: lair}
        truth: The patient's leg was mangled in a fight with <l>. Taking it off needs <check dex>, and failure kills; any healing magic saves it. If the patient lives, they give a true account of the creatures' numbers and habits. If not, they blame whoever held the saw.
        says: <p> went by towards <here.landmark>, <here.way>, carrying a corpse on a door.
        fact: It is not a corpse yet. They need a healer badly.
        outcomes:
          - {when: The patient lives, now: '<p> are camped round a convalescent, who is whittling a crutch. They will tell all that they know of <l>, and stand with the party against them.'}
          - {when: The patient dies, now: 'The door has been set up as a headstone. <p> have agreed that the party killed their friend, and <p.leader> has kept the saw.'}
      - tone: wry
        cast: {v: valuable}
        truth: The patient has put a hand into a stone jar and cannot get it out, and the jar, they believe, is worth <coins 200>. The vote went against the hand. The patient offers a year's service to anyone with a better idea.
        secret: The patient's forearm is tensed. The fist is closed round <v>, which the others have not seen, and would slide out if opened.
        outcomes:
          - {when: The hand comes out whole, now: '<p> have had the jar valued, and are using it for onions. The patient owes the party a year''s service, and brings up the vote at every meal.'}
          - {when: The jar is smashed, now: '<p> sit round the pieces with a pot of glue. They have sent the party a bill for <price 200>, and follow it up in person.'}
  - name: Impostors
    tone: wry
    needs: [settled]
    never: [glacier, desert, salt-flat, mountains, swamp, mangrove, badlands, tundra, islet]
    cast: {p: party}
    seen: <p> are being feasted in a farmyard. They have borrowed cloaks like the party's, and answer to the party's names.
    twists:
      - cast: {l: lair}
        truth: They have lived on the party's name for a month, and accepted <coins 120> to deal with <l>. They leave by the back <due>. Unless the job is done or the fraud proved, the party will be known throughout <region> as cheats.
        says: You can't be who you say. They're <here.way>, at my cousin's, and they're taller.
        fact: Half true. <p> have borrowed the party's names.
        deadline: {days: 3, now: 'The farmyard is bare, and the farmer keeps a loaded crossbow by the gate. <p> have gone with the money, and anyone giving the party''s names is asked for it.', news: 'Some well-known adventurers took a farm''s savings, and left by the privy window.'}
        outcomes:
          - {when: The fraud is proved, now: '<p> are mucking out the yard under their own names. The farmer asks whether the real party would care to see to <l>, the fee having been drunk.'}
          - {when: The job is done, now: 'The farmyard toasts the party''s names nightly, and <p> go on answering. The farmer thinks the real ones a poor imitation, but will feed them.', effects: {clear: <l>}}
      - cast: {g: group bandit}
        truth: They picked the names off an inn's slate, and have since done real good under them, including humbling <g>. That gang is now hunting the names. <p.leader> offers to give them back, or to stand together at this farm, where the gang will arrive <due>, and split the <coins 100> bounty.
        deadline: {days: 3, now: 'The barn is ashes, and <p> have left under new names. The farmer told <g.who> exactly what the real party look like, to make them go away.'}
        outcomes:
          - {when: The gang is beaten, now: '<p> guard the farm, and ask to keep the names on alternate weeks. The party are thanked wherever they go for things that they have not done.'}
          - {when: The names are taken back, now: '<p> dig turnips here in peace, as nobody in particular. They are sorry to say that <g.who> have been asking the way to the party''s inn.'}
  - name: Apprentice's errand
    tone: plain
    cast: {a: adventurer magician}
    seen: <a> sits on a trunk, crossing items off a long list. Nets, picks and stoppered jars lie round about.
    twists:
      - tone: wry
        cast: {b: great-lair, s: spell arcane}
        truth: The last item is something shed by <b>. <a.first>'s master sets such lists to be rid of pupils who are nearly as good as he is. <a.he> offers a scroll of <s> for help, and would love to see the old man's face.
        secret: The back of the list has five other names, each struck through, and a sum for the sale of their trunks.
        outcomes:
          - {when: The list is completed, now: '<a> has the master''s trunk, hat and practice, and has set up here. <a.he> identifies magic for the party free, and is drafting a list for a pupil.'}
          - {when: The pupil is shown the five names, now: '<a> is officially eaten, and lives here in the trunk. <a.he> has begun a new list, of things needed to ruin an old man, and wants help.'}
      - tone: wry
        cast: {d: dungeon}
        truth: <a.first> needs dust from a room in <d> that nobody has entered for a year, and must gather it personally. <a.he> will cast as directed, but stops to take notes, even in a fight, and has a carrying voice.
        says: There's a young wizard <here.way> who offered me good money for my earwax. Wants bodyguards too.
        fact: True. <a> is collecting ingredients.
        outcomes:
          - {when: The dust is gathered, now: '<a> is writing up the expedition, with the party as a footnote. <a.he> will cast a spell for them at any time, in return for a measurement or two.'}
          - {when: The apprentice is lost on the way, now: 'The trunk stands unclaimed, and something in one of the jars has begun to knock. A letter from the master asks who has his nets.', effects: {kill: <a>}}
      - tone: wondrous
        cast: {mark: landmark}
        truth: The list is a spell, begun by <a.first>'s master's master, to make one new star. The jars hold such things as the first breath of a foal and a shadow cast by lightning. Three lifetimes have gone into it, and the last item is a thing freely given by a stranger who will miss it. If one of the party gives such a thing, the star rises that night, over <mark>. It bears the giver's name, and they can always find their way by it.
        outcomes:
          - {when: The last gift is given, now: 'The jars lie open and empty. <a> sleeps by day and watches by night, for a new star stands over <mark.name>, and its giver can never be lost.', news: There is a star in the sky that was not there before.}
  - name: Waking watch
    tone: grim
    never: [glacier, islet]
    cast: {p: party}
    seen: <p> sit back to back, red-eyed, with thorns tied under their chins. <p.leader> begs the party to keep talking.
    twists:
      - cast: {g: group bandit, m: landmark}
        truth: They robbed a tomb, and the first of them to sleep will die, which would also end the curse. They can hold out for <due.left> more. Burying the death mask that they stole would save them all, but they sold it to <g>, who are camped beside <m> and want <price 300>. They can no longer fight. The youngest has offered to lie down and have it over.
        says: I saw <p> <here.way>, sticking pins in each other. They've not lain down for a week.
        fact: True. The first of them to sleep will die.
        promises: {m: "A band is camped beside it, with a stolen death mask that they will sell for <price 300>."}
        deadline: {days: 3, now: '<p> lie asleep in a heap, round a small grave. They do not speak of who suggested that the youngest should rest, and will do anything for drink.'}
        outcomes:
          - {when: The mask is buried, now: '<p> slept for three days, and still bear the marks of the thorns. They will stand any watch for the party, and will not enter a tomb.'}
          - {when: One of them is allowed to sleep, now: 'A cairn stands here, with a pillow under the top stone. <p> tend it, well rested, and cannot look at the party or at each other.'}
      - cast: {t: settlement}
        truth: They left a hireling to die underground, and his ghost comes nearer in each dream, and will kill them when it arrives. He wants only that his wages, <coins 70>, should reach his mother, who scrubs at <t.inn> in <t>, and that she be told the truth. They ask the party to take the money and tell her a kinder story, but a lie will not stop the ghost.
        secret: <p.leader> has no thorn, and sleeps soundly, having felt no guilt at all.
        outcomes:
          - {when: The mother has the wages and the truth, now: '<p> sleep soundly, and dare not enter <t.name>, where an old woman tells everyone what they did. <p.leader> means to make the party pay for that.'}
          - {when: The kinder story is told, now: 'The hireling''s ghost has killed <p> in their sleep, all but <p.leader>. It now walks in the dreams of whoever lied to his mother.'}
      - truth: They found a faceless corpse near camp, and believe that a shape-changer has killed and replaced one of them. They think that it cannot hold its shape when exhausted, so all stay awake to see who changes. They ask the party to stand guard, and kill whoever does. There is no shape-changer, and the body is a stranger's. They will start killing each other <due>.
        secret: The corpse lies a bowshot off. Its boots would fit none of them.
        deadline: {days: 2, now: 'Bodies lie in a ring, and none has changed its shape. <p.leader> sits among them, still awake, and attacks anyone who yawns.'}
        outcomes:
          - {when: They are shown that the body is a stranger's, now: '<p> have buried the stranger, and slept. They owe the party their lives, but each remembers whom the others had picked, and any would leave for an offer.'}
          - {when: A sleeper is cut down, now: '<p> camp by a new grave, and tell each other that its face did change a little. They will kill anyone who says otherwise.'}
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
        outcomes:
          - {when: Someone gets through untouched, now: 'The winner''s name is painted over the barn. <a> has added a tenth door out of spite, and will examine any trap that the party care to describe.'}
      - tone: grim
        cast: {d: dungeon}
        truth: <a.first> lost a sister in <d>, and built the barn from nightmares, to practise for a rescue. None of it matches the real place. <a.he> will come along, and take every risk, if someone will only say that <a.he> is ready. It has been nine years, and she is long dead, but <a.he> speaks of her as waiting.
        secret: The last door is never opened. Behind it is a dummy in her clothes, with her <coins 130> untouched.
        outcomes:
          - {when: The sister's remains are brought out, now: 'The nine doors are off their hinges, and there is a grave in the pit. <a> opens locks for the party without charge, and slowly.'}
          - {when: 'The thief goes down, and does not return', now: 'The sack hangs still, and the traps are still set. Behind the last door a second dummy has been seated beside the first, in the clothes of <a>.', effects: {kill: <a>}}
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
        outcomes:
          - {when: The hundredth bout is won, now: 'The ropes are down. <a> has been to <r.home>, where <r> asked who <a.he> was, and is now free for any cause that needs a lance.'}
          - {when: The challenger is beaten, now: '<a> stands in the square without a horse, and the score is nought. All losers are now sent to kneel to the party, at whatever hour.'}
      - tone: grim
        cast: {l: lair raider}
        truth: <a.first> slept on watch the night <l> burned a village, and has sought death in combat ever since. Anyone who lasts three rounds is asked to come and attack the lair. <a.he> offers <coins 110>, and does not mean to survive.
        secret: The food left at the ropes each morning comes from the village's one survivor, who drugged <a.first> that night for a bribe, and cannot confess it.
        outcomes:
          - {when: The lair is destroyed, now: 'The ropes have been taken to mark out house plots. <a> is alive, to <a.his> surprise, and is rebuilding the village for anyone who will live there.', effects: {clear: <l>}}
          - {when: The drugging is confessed, now: '<a> no longer wants to die. The villager who drugged <a.him> is tied in the square, and <a.he> asks each traveller what should be done.'}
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
        outcomes:
          - {when: The helmet is carried down, now: 'The cairn is bare, and the room''s description has been cut on its top stone. <p> keep a cup here for the party, and will come if called.'}
          - {when: The money is got with a lie, now: '<p> have found the helmet where it was left. It is back on the cairn, and they have sworn on it to take the party to the deepest room themselves.'}
      - tone: wry
        cast: {g: group bandit}
        truth: Under the cairn is no body, only <coins 350>. Watching from a distance are <g>, scouts for a much larger band. They beg the party to leave hurriedly with a heavy sack, and be followed.
        secret: The mourners do not agree on the dead man's name, and the helmet still has its price chalked inside.
        outcomes:
          - {when: The watchers are led off, now: 'The cairn has been opened from the side. <p> are rich and some way off, and have left a note owning to one favour. The robbers still want the sack.'}
          - {when: The cairn is robbed, now: '<p> sit round a heap of scattered stones, and their grief is now quite convincing. They will join anyone who is going after the money.'}
      - tone: wry
        cast: {r: resident}
        truth: The deceased is among them in a false beard, having owed <coins 250> to <r> of <r.home>. They need disinterested witnesses to carry the sad news, at <coins 15> each. He cannot resist improving the speeches about himself.
        outcomes:
          - {when: The sad news is believed, now: 'The deceased lives by his own cairn, as his cousin, and weeds it. <r> has written off the debt. He can refuse the party nothing.'}
          - {when: The beard comes off, now: 'The cairn has been sold for road metal. <p> are working off the debt to <r>, who thinks well of the party and will lend to them.'}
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
        outcomes:
          - {when: The prisoner is delivered, now: '<a> has slept, and is back on the rock with an empty cuff and a sheaf of warrants. The party may have half of any that they help with.'}
          - {when: The prisoner is let go, now: '<a> sits handcuffed to a thorn bush, composing a warrant for the party. <captive> is said to have gone into the medicine trade.'}
      - cast: {m: landmark}
        truth: <captive.first> is a parish constable, who arrested <a.first> asleep and has no idea what to do next. The key was dropped at <m>, beside their old campfire. <a.first> is wanted for one duel, fairly fought, and offers a month's service for the key; the constable offers a sandwich.
        secret: <a.first> could have killed the constable at any time, and has been carrying <captive.him> over the rough parts.
        promises: {m: "The key to a pair of fetters lies by a dead campfire."}
        outcomes:
          - {when: The fetters are unlocked, now: '<a> is free, and has not got round to leaving. <captive> brings sandwiches daily and asks <a.him> to come quietly. Either will do the party a good turn.'}
          - {when: The duellist is brought to justice, now: '<a> has been fined, and bound over to the custody of <captive>, who is now a sergeant. They patrol from this rock, and one of them solves the crimes.'}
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
        outcomes:
          - {when: The leader goes back with the party, now: 'The others keep hens here, in coops made of ten-foot poles. They sell eggs, ask nervously after <p.leader>, and believe that it is a visit to an aunt.'}
          - {when: The stock is bought up, now: '<p> have gone into poultry on the proceeds. <p.leader> stands at the fence looking towards <d.name>, and pays in eggs for news of it.'}
      - tone: grim
        cast: {l: lair beast}
        truth: They killed a young one belonging to <l>, and its blood is on all their gear. The rest have followed the scent for three nights. Everything is a quarter of the usual price, since the beasts will then hunt the buyer instead.
        secret: The sellers have scrubbed themselves raw and shaved their heads. Boiling the goods in vinegar kills the scent.
        outcomes:
          - {when: The gear is sold on, now: 'Trampled ground and a few price tags mark the spot. <p> have got clean away, and <l.who> are following whoever has the ropes.'}
          - {when: The scent is boiled out, now: 'The camp reeks of vinegar, and <p> have slept. They lend the party gear freely. Far off at night, <l.who> can be heard still calling for the young one.'}
  - name: Deserters' camp
    tone: plain
    where: [wooded, wet, high]
    never: [islet]
    cast: {corporal: person, g: group soldier}
    seen: Under a roof of army blankets, <g> have cut the badges off their coats. One keeps watch from cover.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: They ran rather than burn a granary with people in it. <corporal> kept the written order. Shown to <t.ruler> in <t>, it would hang their captain, but any of them who carries it will be hanged first. They offer a month's service to a bearer.
        says: There's deserters <here.way>, cowards who ran from a fight.
        fact: <corporal> and the rest ran from an order to burn people alive.
        outcomes:
          - {when: The order is shown, now: 'The badges are sewn on again, and the captain has hanged. <corporal> keeps the camp as a post, and owes the party a month of every sword in it.', news: A captain has been hanged on his own written order.}
          - {when: The camp is betrayed, now: 'The blankets lie rotting under a row of nooses. One deserter was out for water, and has the order, and the party''s description.', effects: {kill: <corporal>}}
      - tone: grim
        cast: {m: landmark}
        truth: They left with the company's pay, <coins 320>, and one of them has died each week since, poisoned by their cook. Each sleeps apart now, with a drawn sword, and <corporal> asks the party to find out which of the others is doing it. They suspect greed for the shares. The next will die <due>. The chest is ten paces south of <m>, as all of them know.
        secret: The cook never tastes the pot. His brother stayed with the company, and starved when the pay was stolen.
        deadline: {days: 7, now: '<corporal> is the newest grave. The rest have fled in different directions, all but the cook, who poisoned the others to avenge a brother, and now sits alone among the graves.', effects: {kill: <corporal>}}
        outcomes:
          - {when: The poisoner is found, now: 'The survivors take turns to cook, and eat from one spoon. <corporal> wants someone to carry what is left of the pay to the families who went without.'}
          - {when: The chest is taken, now: 'The cook has slipped away, and the dying has stopped. <corporal> and the rest rob the paths for food, and are looking for whoever dug by <m.name>.'}
      - tone: wry
        truth: They believe they fled a lost battle, and have hidden in shame for two years. Their side won, largely because the enemy chased them into a bog. Each is owed a medal and <coins 40>. <corporal> will shoot anyone who tells such an obvious lie without proof.
        outcomes:
          - {when: They are given proof, now: 'The camp is a tavern called the Feigned Retreat. <corporal> wears a medal, explains the plan nightly, and never lets the party pay.'}
          - {when: They are left in their shame, now: 'The camp has moved further into cover, behind pits. <corporal> shoots at anyone in uniform, and has so far driven off three officers bringing medals.'}
  - name: Unpaid company
    tone: plain
    where: [open, high]
    never: [islet]
    cast: {captain: person, g: group soldier}
    seen: Mercenaries camp in the open, having sold their tents and boots. Only <g> are left, gaunt and barefoot, round a well-kept banner.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: <t> owes them <coins 400> for driving off last year's raiders. <captain> will start collecting it from the outlying farms <due>, and hates the thought. The last company that did so left nobody alive to complain. Even half, got out of <t.ruler>, would stop it.
        says: Those soldiers we hired are still <here.way>, guarding us for nothing.
        fact: They are starving, and <captain> means to plunder the farms.
        deadline: {days: 5, now: 'The company has boots again, and the banner is put away. The farms round <t.name> stand open and silent. <captain> drinks, and the men no longer wait for orders.', news: The hired soldiers have sacked the farms that they were hired to save., effects: {dear: <t>}}
        outcomes:
          - {when: The company is paid, now: 'The tents are back, and the drum. <captain> keeps the roads of <t.name> quiet, and will lend the party six spears for the asking.'}
          - {when: The company is driven off, now: 'The banner lies trodden into the camp''s mud. A few of its men are in the thickets, with no officer, and kill anyone from <t.name>.'}
      - cast: {l: lair}
        truth: <captain> will hire them out for food and <price 2> a head daily, and they are good. They will not go underground or within a mile of <l>, where they left thirty friends. Whoever destroys the creatures has the company free for a season.
        secret: The banner pole is too heavy. It is filled with <coins 200>, the burial fund, which they would starve before touching.
        outcomes:
          - {when: The thirty are avenged, now: 'Thirty names have been stitched on the banner, and the pole is light now. <captain> and the company are the party''s for a season, anywhere above ground.', effects: {clear: <l>}}
          - {when: The company is hired, now: 'The camp has a cooking fire and a sentry again. <captain> holds it as the party''s base, and stays loyal for as long as the food comes.'}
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
        secret: <watcher.first> greets visitors only when they speak. The raiders have crept up once already, and know of the blindness.
        says: We sleep sound. Nothing gets past the watcher on the beacon, <here.way>.
        fact: False. <watcher> is nearly blind.
        outcomes:
          - {when: A pair of eyes is found, now: 'A child sits on the beacon, and tells <watcher> all that moves. Between them they know every movement of <l>, and tell the party first.'}
          - {when: The farms are told, now: 'A farmer''s son keeps the beacon, and sleeps a good deal. <watcher> begs at the foot of the hill, and knows the party by their voices.'}
      - cast: {g: group bandit, t: settlement}
        truth: Lighting it brings every able body out of <t> to muster here. Knowing this, <g> have taken <watcher.first>'s small son, and want it lit <due>, when they will rob the empty houses. The boy is held in a sheepfold a mile off.
        deadline: {days: 8, now: 'The basket is burnt out, and the boy is home. <t.name> was stripped while it mustered, and its bedridden killed. <watcher> waits for someone to ask why there was no enemy.', news: 'The beacon was lit for nothing, and robbers went through the empty houses.', effects: {dear: <t>}}
        outcomes:
          - {when: The boy is rescued, now: '<watcher> keeps the boy on a cord, and the wood dry. <watcher.he> will light the beacon once at the party''s word, and ask no reason.'}
          - {when: The robbers are ambushed in the town, now: 'The beacon has been relaid, and <t.name> is grateful. Nobody reached the sheepfold in time. <watcher> sits by a small cairn, and will not speak to the party.'}
      - cast: {town: settlement}
        truth: <watcher.first> once lit the beacon in error, and fourteen people were trampled to death in the panic. <watcher.he> has sworn never to light it again, and has soaked the wood. The farms of <town> trust to it still. They will have no warning unless <watcher.he> is talked round or replaced. Telling the militia would get <watcher.him> hanged.
        outcomes:
          - {when: 'The watcher is talked round, or quietly replaced', now: 'The wood is dry. <watcher> stays on to carry it, and has had the gate where the fourteen died widened. The party are welcome at the fire.'}
          - {when: The militia is told, now: '<watcher> hangs from the iron basket. The new keeper, mindful of that, lights it for every dust cloud, and <town.name> has begun to ignore it.', effects: {kill: <watcher>}}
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
        outcomes:
          - {when: The drain is stopped, now: 'The tower has fallen, and the dowry proves to have been eaten. <captain> now holds it, besieged by the unpaid soldiers, and would like the drain reopened.'}
          - {when: The families are reconciled, now: '<captain> and <holder> dine together in the tower, and miss the siege. The soldiers are for hire, and so is the cook, who can get into anywhere.'}
      - tone: grim
        cast: {r: resident}
        truth: <holder.first> is the only one left alive inside, and props the dead at the windows to look like a garrison. <holder.he> will surrender to <r> of <r.home> and nobody else. <captain> storms the place <due>, with no quarter, and does not know that it holds one starving person.
        secret: The sentries at the windows never blink, and crows go in and out freely.
        deadline: {days: 4, now: 'The tower''s door is down, and the dead lie in a row, with one fresh among them. <captain> has paid off the soldiers, and sits on the step.', news: 'A tower was stormed at last, and there was only one left alive in it to kill.', effects: {kill: <holder>}}
        outcomes:
          - {when: The surrender is arranged, now: 'The garrison is buried, and the tower stands empty for anyone who can bear it. <holder> is being fed broth at the house of <r>, and still calls the roll.'}
          - {when: The besiegers are sent away, now: '<holder> has the tower still, and has not opened the door. The sentries change windows daily. A basket comes down for food, and is filled by nobody but the party.'}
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
        truth: They march against <l> <due>, and as things stand half will die. <sergeant.first> knows it. <sergeant.he> has their names by heart already, for telling the mothers, and asks any armed stranger to get there first.
        says: Our lads are drilling <here.way>, and soon they'll go and clear out that nest for good.
        fact: Half true. <sergeant> expects half of them to die.
        deadline: {days: 6, now: 'Nine farmhands drill with a gap between each. They never reached the door of <l.place>. <sergeant> is going round the mothers, and has four still to tell.', news: 'The farm lads marched against the man-eaters, and fewer than half came back.'}
        outcomes:
          - {when: The lair is cleared first, now: The forks are back in the hay. The youngest resent the party bitterly; <sergeant> and twenty mothers will give them anything that a farm has., effects: {clear: <l>}}
          - {when: The march is called off, now: 'The farmhands are digging a ditch and bank instead, under <sergeant>. It gives safe lodging, but <l.who> still take whoever is late getting in.'}
      - tone: wry
        cast: {t: settlement, g: group soldier}
        truth: They are far better than they look. Recruiters from <t>, <g>, arrive <due> to take the best ten for a foreign war, and everyone is practising being useless. <sergeant.first> needs outsiders to trounce them in front of the visitors.
        secret: The straw target has been hidden behind a hedge. Every hole in it is through the heart.
        deadline: {days: 3, now: 'Ten farmhands are left, and really are useless. One of the others caught a dropped cup in front of the recruiters. <sergeant> wants them stolen back before they sail.'}
        outcomes:
          - {when: The recruiters are fooled, now: 'The militia is officially the worst in the country, and has a letter to say so. <sergeant> will lend the party twenty dead shots, provided that nobody is watching.'}
          - {when: The recruiters see the truth, now: 'The field is empty, and the hay uncut. <sergeant> was taken along with the best ten, and the farms charge the party double for everything.'}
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
        outcomes:
          - {when: The company's fate is reported, now: 'The tailboard has been wiped. The wagons are off their wheels and becoming a hamlet of widows, where <sutler> sees that the party''s gear is mended for nothing.'}
          - {when: They are given hope, now: 'The chalk marks have spread to a second wagon, and there are small graves inside the ring. <sutler> asks each traveller for food, and repeats what the party told her.'}
      - tone: wry
        cast: {g: group soldier}
        truth: They left their army in the night, taking the food, and it has since surrendered. Now <g>, all that remain, will be here <due> to have a word. <sutler.first> wants help holding the wagons, and asks that her husband, who leads them, be spared.
        deadline: {days: 4, now: 'The army has retaken its baggage, its only victory, and eaten it. <sutler> is under arrest in her own wagon, and is still giving the orders.'}
        outcomes:
          - {when: The wagons are held, now: 'The army has surrendered again, and is peeling turnips. <sutler> runs the ring as an inn, where the party eat free and her husband holds the horses.'}
          - {when: Peace is made, now: 'Soldiers and cooks have set up as a company for hire, under <sutler>. It will not fight, but can feed a hundred anywhere at a day''s notice.'}
      - tone: grim
        cast: {l: lair raider}
        truth: These camp followers trail <l> at a distance of one day, as they once followed soldiers. They glean what the raiders leave, and warn nobody. For <price 30> <sutler.first> says which farm will be next, and she has not yet been wrong.
        secret: One of the children is new, and was taken from a raided farm. Her parents are alive, and searching.
        outcomes:
          - {when: She is made to warn the farms, now: '<sutler> sends a child running ahead of every raid, and is paid in meal. It is less than gleaning brought, and <l.who> have begun to wonder.'}
          - {when: The raiders are destroyed, now: 'The wagons have nothing to follow, and no farm will feed them. <sutler> has chalked a new count on the tailboard, and her people have started to follow the party.', effects: {clear: <l>}}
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
        outcomes:
          - {when: 'The monster is hit, and killed', now: 'The white stone is in pieces, among some very large bones. <engineer> charges a penny to see them, and will shoot at anything else that the party can bring.', news: 'A catapult has killed a monster, to the surprise of all.', effects: {clear: <b>}}
          - {when: The shot misses, now: 'The engine is matchwood. <engineer> lives under the largest piece, has found the error in the sum, and needs only timber, rope and the same bait.'}
      - cast: {r: person, home: settlement}
        truth: <engineer.first> collects <coins 5> a month from each farm within range. The farmers offer <coins 60> to have it wrecked. <r> of <home>, who sold the rope for it, knows that it cannot shoot, and has never been asked.
        secret: A wren is nesting in the skein. The ropes rotted years ago, and the arm would barely toss a turnip.
        outcomes:
          - {when: The bluff is called, now: 'The farms use the engine to dry washing. <engineer> is working off the money as a hedger, and will design the party anything that need not work.'}
          - {when: The engine is wrecked, now: 'The farmers have paid up and burnt the timbers. <engineer> has begun to dig, and mentions at each farm how far a tunnel can reach.'}
  - name: Prisoner exchange
    tone: grim
    never: [glacier, desert, salt-flat, islet]
    cast: {officer: person, g: group soldier}
    seen: Under a white flag, <g> guard one silent young man. <officer> looks into his mouth from time to time.
    twists:
      - cast: {l: lair talks}
        truth: He was caught spying for <l>, and is to be handed back to them for a year's truce. <officer.first> needs neutrals to walk him over and bring back the promise. The young man says that they will kill him for being caught, and he is right.
        outcomes:
          - {when: He is handed over, now: 'The white flag marks a boundary, and the young man''s head is on the pole. <officer> has a year''s truce with <l>, and is counting the days of it.'}
          - {when: He is let go, now: '<officer> is digging in, with no truce and too few men. The young man hides near by, and will draw the party every path into <l.place>.'}
      - truth: He is a prisoner, to be swapped <due> for twelve of the guards' comrades. <officer.first> has secretly infected him with spotted fever, which shows first in the gums. It will be through the enemy camp a week later, children and all. <officer.he> asks the party, as neutrals, to walk him over. They must <save con> or catch it.
        secret: His guards wear gloves, and burn his spoon after each meal. Told the truth, he would refuse to go, and the twelve would hang.
        says: They're trading a lord's son <here.way> for a dozen of our boys. Very particular about his health, they are.
        fact: Half true. <officer> has infected him with a fever.
        deadline: {days: 2, now: 'The twelve are home, and smoke rises daily from the other camp, where they are burning bedding and bodies. Survivors are scattering with the fever. <officer> has been promoted.', news: 'Spotted fever has broken out in a camp, and is on the roads.'}
        outcomes:
          - {when: The exchange is made, now: 'Twelve freed soldiers drink the party''s health. Fever has emptied the enemy''s tents, and a woman who buried three children there is asking who walked him over.'}
          - {when: The plot is exposed, now: 'Twelve bodies hang across the field. The young man lived, nursed in a hut apart, and his family owe the party everything. <officer> has promised them a rope.'}
  - name: Veterans' plots
    tone: plain
    where: [wet, high]
    never: [islet]
    cast: {sergeant: person, g: group soldier}
    seen: Ten huts stand in a perfect line on hopeless ground. Outside them <g>, grey and maimed, are digging a drain.
    twists:
      - cast: {t: settlement}
        truth: These barren plots are their reward for twenty years' service. The grant named good meadows near <t>, until a steward there scraped out one word and moved his own family in. Whoever gets them their land has <sergeant> and the whole troop for one fight.
        secret: Held to the light, their own copy still shows the scraped word, and would be proof enough.
        outcomes:
          - {when: The meadows are won back, now: 'The huts are empty, and the drain has filled. <sergeant> and the troop are making hay near <t.name>, and owe the party one fight.', news: A steward has been turned out of his meadows by some old soldiers.}
          - {when: The claim fails, now: 'There are eight huts now, still in line. <sergeant> has stopped digging and begun drilling, and has a plan of the steward''s house.'}
      - tone: grim
        cast: {l: lair raider}
        truth: They were settled here as a cheap barrier against <l>, and have held for nine years. Too few are left to stand all the watches. <sergeant> asks for three nights' relief so that they can sleep. On the second the raiders come, and make first for the sleepers' huts.
        says: The old soldiers <here.way> never come to market. They drink all night, by the lights.
        fact: Half true. <sergeant>'s veterans are all that keeps the farms safe.
        outcomes:
          - {when: The relief is stood, now: 'The veterans have buried their dead, and slept. <sergeant> holds the line again, and keeps a bunk and a full account of <l> for the party.'}
          - {when: The raiders are destroyed, now: 'No lights burn at night. The veterans still wake for their watches, and <sergeant> has planted an orchard, and will train any hireling that the party send.', effects: {clear: <l>}}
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
        outcomes:
          - {when: The fraud is exposed, now: 'The wagon is going round again in reverse order, returning pigs. <officer> walks in front with a placard, and is already collecting for the army''s widows.'}
          - {when: The party takes a share, now: 'The wagon has a second wagon. <officer> supplies the party with pork at any time, and the receipts now say to apply to them.'}
      - tone: grim
        truth: Two hundred sick soldiers will starve without this food, and four farms will starve if it is taken. <officer.first> knows both figures. <officer.he> has <coins 150> that the farmers refuse, since they cannot eat it. It goes to anyone who finds another wagonload of food before the wagon reaches camp <due>.
        deadline: {days: 3, now: 'The wagon has gone, and the soldiers lived. Four farms have nothing to sow. The man who wept sits by the road with a billhook, waiting to kill the next soldier who passes.'}
        outcomes:
          - {when: Other meat is found, now: 'The pigs are back in their sties. <officer> keeps a post here with some convalescents, who pass the party through any picket, and four farms will hide them.'}
          - {when: The wagon is turned back, now: 'The farms have their seed corn. A long trench has been filled beside the road, and <officer> is lettering two hundred pegs, and knows whom to blame.'}
      - tone: grim
        cast: {l: lair beast}
        truth: The livestock is bait. <officer.first>'s general wants one of <l> alive for a parade, and six men have been lost so far. The animals have drawn nothing, so <officer.he> will stake out their owner, the weeping man, <due>.
        deadline: {days: 2, now: 'A stake and a frayed rope stand by the road, beside an empty cage. The beast ate the farmer who was tied there, and got away. <officer> wants fresh bait, and is looking for a traveller who will not be missed.'}
        outcomes:
          - {when: A beast is taken alive, now: 'The cage has gone to the general. The man has his pigs back, and shelters the party gladly, but <l.who> come to the road each night, calling.'}
          - {when: The man is got away, now: '<officer> has been broken to the ranks and staked out by a successor. The man and his hens are in hiding, and want someone to stop it even so.'}
