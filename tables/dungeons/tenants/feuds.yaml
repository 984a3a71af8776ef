# Quarrels that have drawn blood. In the last two, only one side can be talked to.
tenancies:
  - name: The lottery
    tone: grim
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) draw lots each week to feed a hole in the floor. The last nine lots all fell on <other.who>.
    want: <other.who> want the lots examined. <tenants.who> want strangers to enter the draw.
    seat: Their leader, <tenants.leader>, offers the party free passage for a week if one of them will draw. The lots are drawn in <token>.
    other: Their leader, <other.leader>, has two children left, and pays <coins 100> for proof of cheating. With it, they attack <tenants.room> at once.
    token:
      draw: [1 pit corner]
      seen: A **bag** of pebbles hangs beside a black hole. Nine pairs of shoes stand at the edge.
      text: The losing pebble is always warm, so those who know can avoid it. The hole is twenty feet deep, and holds only the nine who starved in it.
    traces: [A bed has been stripped and its owner's things shared into four heaps., IT IS NEARLY THE DAY is scratched here above a child's drawing of a hole.]
    says: Every seventh night there's singing from <dungeon>, <here.way>, and then one voice goes on for days.
    fact: True. <tenants.who> rig a lottery, and <other.who> go down the hole.
  - name: The buried scout
    tone: grim
    kind: quarrel
    cast: {scout: person}
    who: <tenants.who> (<tenants.room>) have buried alive the human scout of <other.who> (<other.room>). Their price for saying where is the prize.
    want: <other.who> want the scout, who alone knows their way home. The scout grows weaker, and cannot call out.
    seat: Their leader, <tenants.leader>, has clay under every nail, and pays <coins 80> to have the other side led to the wrong room.
    other: Their leader, <other.leader>, has dug until both hands bleed, and gives <coins 120> and two guards for the scout, alive.
    token:
      draw: [1 rubble corner]
      seen: A **reed** sticks out of a heap of packed stones, and whistles slowly in and out.
      text: A turn's digging frees <scout>, who knows every trap on this floor. Returned, <scout.he> leads an attack on <tenants.room> within the hour.
    traces: [The floor has been dug up here with bare hands., A basket that carried stones lies by a bundle of cut reeds.]
    says: Put your ear to the ground by <dungeon>, <here.way>. That knocking wasn't there last week.
    fact: <tenants.who> bury their prisoners alive, and have a scout of <other.who> under the floor.
  - name: The marked
    tone: grim
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <tenants.who> (<tenants.room>) kill anyone with grey spots on the skin. <other.who> (<other.room>) have the spots, and must get past them to leave.
    want: <tenants.who> want the sick burnt, by someone else. <other.who> want to die under the sky.
    seat: Their leader, <tenants.leader>, makes visitors strip at spear's length, and gives four flasks of oil and <coins 90> for the burning of <other.room>.
    other: Their leader, <other.leader>, says that the spots came after they slept in <token>, and leaves their treasure to whoever gets them out.
    token:
      draw: [1 fungus wall]
      seen: Soft grey **mould** covers a heap of bedding by the <drawn.wall>.
      text: A touch brings out the spots in a turn. They are harmless, and vinegar or wine removes them. Shown this, <tenants.who> turn on their leader, who has burnt six.
    traces: [A scorched patch on the floor has a belt buckle in the middle., Someone has scraped at their own skin here with a potsherd.]
    says: There's a spotted death in <dungeon>, <here.way>. They're burning their own.
    fact: The burning is true. The spots on <other.who> are only mould.
  - name: The knife in the night
    tone: grim
    kind: quarrel
    who: Every few nights one of <tenants.who> (<tenants.room>) or <other.who> (<other.room>) is found cut to pieces. Each blames the other.
    want: Both want the killer's head, and each death brings them nearer to war.
    seat: Their leader, <tenants.leader>, pays <coins 100> for the killer, and wakes each morning tired, with wet feet and no idea why.
    other: Their leader, <other.leader>, has followed bare, wet footprints as far as <token>, and dares go no further without company.
    token:
      seen: A black **knife** stands in a bucket of pink water, ringed by bare footprints.
      text: Whoever has once held it (<coins 80>) must <save wis> each night, or fetch it and kill while asleep. The prints fit <tenants.leader>. Breaking the blade ends it.
    traces: [Sleepers here have strung cups on a cord all round their beds., A body has been laid out in seven parts and one is missing.]
    says: They found an arm outside <dungeon>, <here.way>. Washed, it was, and the nails cleaned.
    fact: The leader of <tenants.who> kills while asleep, and <other.who> get the blame.
  - name: The last light
    tone: grim
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <other.who> (<other.room>) were blinded by <tenants.who> (<tenants.room>), and kept as slaves. They have got loose, and learnt the place by touch.
    want: <other.who> want every light put out, to make it even. <tenants.who> want oil, and their slaves back.
    seat: Their leader, <tenants.leader>, sits in a ring of candle ends, pays <coins 10> for any torch, and sends to <token> for oil each dusk.
    other: Their leader, <other.leader>, feels each visitor's face, and guides those who go without light. None here is hindered by darkness.
    token:
      draw: [1 barrel corner]
      seen: A **cask** of lamp oil is chained up under a sign saying DEATH TO WASTERS.
      text: It holds the last twelve flasks. A night after it is spilt or taken, <other.who> go into <tenants.room>, and come out alone.
    traces: [A knotted cord runs along the wall at the height of a hand., A spoon with a sharpened rim lies in a dish of dried blood.]
    says: A blind thing came out of <dungeon>, <here.way>, stood in the sun a minute, and went back in with a scythe.
    fact: True. <other.who> were blinded by <tenants.who>, and are waiting for the lamps to fail.
  - name: The skins
    tone: grim
    kind: quarrel
    who: <tenants.who> (<tenants.room>) are picking off <other.who> (<other.room>), and sending back spies in their skins.
    want: <other.who> want to know who among them is real. <tenants.who> want the place, and then fresh skins for visiting town.
    seat: Their leader, <tenants.leader>, sews while talking, studies the party's faces, and pays <coins 60> for any unmarked corpse.
    other: Their leader, <other.leader>, sleeps apart, and pays <coins 110> for a sure test. The one who stands nearest is a spy.
    token:
      draw: [1 rack wall]
      seen: Three empty **skins** of <other.many> hang on a rack, with laces up the back.
      text: Each passes for its owner by torchlight, and fits anyone of about that size. The laces show under the hair. Told so, <other.who> kill the spy and march on <tenants.room>.
    traces: [A curved needle is stuck in the wall with a length of gut in it., An ear has been dropped here and has stitches round the edge.]
    says: I met <other.a> near <dungeon>, <here.way>, and its face didn't move when it talked.
    fact: It was one of <tenants.who>, in a stolen skin.
  - name: The winter store
    tone: plain
    kind: quarrel
    unless: [undead, spirit, construct, fiend]
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) laid up food together, and it has vanished. Each has killed two of the other for it.
    want: Each wants the other's quarters stormed while it still has the strength. Both are close to starving.
    seat: Their leader, <tenants.leader>, eats last and least, and gives <coins 90> for help in one night attack on <other.room>.
    other: Their leader, <other.leader>, pays <coins 10> for any ration, and says that the store was kept in <token>, where the floor has begun to sag.
    token:
      draw: [1 pit corner]
      seen: Where sacks once stood, a **crack** has opened in the floor. A few grains lie along its edge.
      text: The whole store has slid into a hollow, fifteen feet down. A rope and three turns raise it. Either group serves whoever feeds it. Told together, they make peace.
    traces: [A belt has been cut into squares and chewed., Two graves lie side by side with an empty bowl on each.]
    says: Something from <dungeon>, <here.way>, dug up our seed potatoes and ate them raw, there in the row.
    fact: True. <tenants.who> and <other.who> have lost their store, and blame each other.
  - name: The oath-breaker
    tone: grim
    kind: quarrel
    cast: {fugitive: person}
    who: <tenants.who> (<tenants.room>) have sworn to shelter <fugitive>, a human who sold the kin of <other.who> (<other.room>) to slavers.
    want: <other.who> want the fugitive, alive. <tenants.who> loathe their guest, and want to be free of the oath without breaking it.
    seat: Their leader, <tenants.leader>, fights anyone who harms the guest, but mentions twice that the oath ends if the guest leaves <token> willingly.
    other: Their leader, <other.leader>, wears twelve name tags on a cord, and pays <coins 120> for the fugitive, or <coins 60> for the buyer's name.
    token:
      draw: [1 bed corner]
      seen: <fugitive> sits on a **pallet** inside a chalk line, thin and sleepless.
      text: <fugitive.first> has the bill of sale, naming the buyer, and trades it for an escort to daylight. One shout from here brings <tenants.who> in three rounds.
    traces: [A dish of food has been carried through here and spat in., Twelve names are cut in the wall with a space left under them.]
    says: That slaver's agent we meant to hang has gone to ground in <dungeon>, <here.way>.
    fact: True. <tenants.who> are sworn to shelter <fugitive> from <other.who>.
  - name: The stolen dead
    tone: plain
    kind: quarrel
    unless: [undead, spirit, construct, fiend]
    who: <other.who> (<other.room>) once lived in <tenants.room>, and buried their dead there. <tenants.who> drove them out, and hold it now.
    want: <other.who> want their mothers' bones. <tenants.who> dare not admit that they threw them away.
    seat: Their leader, <tenants.leader>, dreams of choking every night, and pays <coins 80> to have the bones in <token> returned with no word of where they were.
    other: Their leader, <other.leader>, will leave for good with the bones, and gives <coins 100> for them. Refused, they will come with knives.
    token:
      draw: [1 bones corner]
      seen: Painted **skulls** lie in a midden, among slops and peelings.
      text: There are fourteen, filling two sacks. Washed, they end the quarrel. Shown as they are, they send <other.who> against <tenants.room> at once, fighting to the death.
    traces: [Fresh flowers have been left here on the way to somewhere that cannot be reached., A painted jawbone has been used as a scraper.]
    says: There's keening at <dungeon> every dusk, <here.way>. Those are living voices.
    fact: True. <other.who> mourn the bones that <tenants.who> took from them.
  - name: The one dose
    tone: plain
    kind: quarrel
    unless: [undead, spirit, construct, fiend]
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) fought with poisoned blades, and both leaders are dying of it. There is one dose of the cure.
    want: Each side wants the dose, which was lost in the fight. The poison is slow, and sure.
    seat: Their leader, <tenants.leader>, lies black to the elbow, offers <coins 150> for the cure, and means to pay.
    other: Their leader, <other.leader>, cannot stand, offers <coins 200> for the cure, and has no such sum. The fight was in <token>.
    token:
      draw: [1 bones wall]
      seen: A dead healer lies among broken weapons, one **fist** shut tight.
      text: It holds the phial. The whole dose cures one leader, whose band then wipes out the other. Half each leaves both alive, lame, and ready for a truce.
    traces: [Black-stained bandages have been dropped here., A snapped blade lies in a ring of dead beetles.]
    says: Two lots came out of <dungeon>, <here.way>, on the same night, both begging for a healer.
    fact: True. The leaders of <tenants.who> and <other.who> are dying of the same poison.

  - name: The cut-off crew
    tone: grim
    kind: quarrel
    mindless: true
    who: <tenants.who> have overrun the place, and are thickest in <tenants.room>. <other.who>, who came to loot it, are cut off in <other.room>.
    want: <other.who> want a way out, and will use the party as bait to get it. <tenants.who> go for whatever bleeds.
    seat: They are busy with what is left of three looters, and ignore the unwounded for one round.
    other: Their leader, <other.leader>, offers <coins 100> for an escort, and means to hamstring the slowest guard on the way.
    token:
      draw: [1 bones wall]
      seen: A dead <other.one> lies by the <drawn.wall>, cut behind both knees, clutching a **wineskin**.
      text: It holds blood, kept liquid with vinegar. Spilt, it draws all <tenants.who> to that room for three turns. The wounds were made by the knife of <other.leader>.
    traces: [Every drop of a long blood trail has been scraped up., A barricade of packs has been pushed in from the far side.]
    says: Nine went into <dungeon>, <here.way>, with empty sacks. Their mule is still tied up outside.
    fact: <tenants.who> have the place, but some of <other.who> are still alive in it.
  - name: The worshippers
    tone: grim
    kind: quarrel
    mindless: true
    who: <tenants.who> infest the place from <tenants.room>. <other.who> (<other.room>) hold them sacred, and bring them travellers.
    want: <other.who> want an offering each month. Failing a stranger, it will be one of themselves, and half would rather flee.
    seat: They surround a heap of garlands and split bones. They do not attack anyone who smells of the paste in <token>.
    other: Their leader, <other.leader>, feasts visitors and hangs garlands on them. The youngest here whispers that the garlands are bait, and asks to be taken away.
    token:
      draw: [1 cauldron corner]
      seen: A **pot** of grey paste stands among the prints of many hands.
      text: <tenants.who> ignore anyone smeared with it, for six turns. There are eight doses. If it is spoilt or taken, they kill their worshippers within two days.
    traces: [A garland lies trampled at the end of two heel marks., "<tenants.a> is painted here with a crown, ten times life size."]
    says: Kind people at <dungeon>, <here.way>. They'll put flowers round your neck. The pedlar stopped with them, and I came on alone.
    fact: <other.who> garland visitors and feed them to <tenants.who>.
