# Two groups, both of whom can be talked to.
tenancies:
  - name: The hostages
    tone: wry
    kind: quarrel
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) keep a sour peace, each having given the other a hostage.
    want: Both sides have lost their hostage, and will pay to find it before the other side asks.
    seat: Their leader, <tenants.leader>, has dressed a straw dummy in the hostage's hat, and pays <coins 80> for news of the real one.
    other: Their leader, <other.leader>, has hidden the loss of their hostage for nine days, and lends a guide to anyone who promises not to tell.
    token:
      seen: Two bedrolls have been pushed together, under a **note**.
      text: It says that the two hostages have eloped, and are far away. Shown to one leader, it starts a war. Shown to both, it makes them in-laws.
    traces: [WE ARE TREATING YOURS VERY WELL is chalked here in large letters., A parcel of food for a hostage lies opened and picked over.]
    says: There's two lots in <dungeon>, <here.way>, and they're being so polite to each other it can't last.
    fact: True. <tenants.who> and <other.who> have each mislaid the other's hostage.
  - name: The chalk line
    tone: wry
    kind: quarrel
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) have divided the place by a treaty that neither can read.
    want: Each is sure that the treaty gives it <goal>, and wants a scholar to say so.
    seat: Their leader, <tenants.leader>, pays <coins 60> for a favourable reading of the treaty, which is kept on neutral ground in <token>.
    other: Their leader, <other.leader>, offers safe conduct for a favourable reading, and will have the reader's tongue for any other.
    token:
      seen: A **parchment** is nailed up, between two stools set exactly the same distance from it.
      text: The treaty is a laundry list. Both sides will obey whatever a confident reader says it says, once.
    traces: [A chalk border crosses the floor and has been redrawn an inch to the left., Half of this floor has been swept.]
    says: A clerk was carried off to <dungeon>, <here.way>. They sent him back when they found he only did sums.
    fact: True. <tenants.who> and <other.who> need someone to read their treaty.
  - name: The cook
    tone: wry
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <tenants.who> (<tenants.room>) are at war with <other.who> (<other.room>), who lured away their cook.
    want: <tenants.who> want the cook back alive. The cook now leads the other side, and wants pepper.
    seat: Their leader, <tenants.leader>, has lived on burnt porridge since spring, and trades free passage for any decent meal, or <coins 100> for the cook.
    other: <other.leader>, the cook, rules by threatening to leave, and for an ounce of spice lends two bodyguards for a day.
    token:
      seen: A greasy **book** has been dropped here, in a trail of flour.
      text: The cook's recipes. With it <tenants.who> need no war, and <other.who> need no cook. <other.leader> gives anything to get it back.
    traces: [A pot has been hurled at the wall with something black still welded inside., COME HOME ALL IS FORGIVEN is written here in gravy.]
    says: Robbed, I was, by <dungeon>, <here.way>. They left my purse and took the nutmeg.
    fact: True. <other.who> take spices for their cook, whom <tenants.who> want back.
  - name: The rent
    tone: wry
    kind: quarrel
    unless: [undead]
    who: <other.who> (<other.room>) rent their rooms from <tenants.who> (<tenants.room>), and have stopped paying until the roof is mended.
    want: <tenants.who> want bailiffs. <other.who> want proof that their landlords own nothing.
    seat: Their leader, <tenants.leader>, offers a third of the arrears (<coins 90>) for an eviction, and charges the party <price 2> a night meanwhile.
    other: Their leader, <other.leader>, has a list of forty defects, and reads it out. Anyone who hears it all is a friend.
    token:
      seen: A **deed** has been pegged up to dry, above six spoilt attempts.
      text: It grants the whole place to <tenants.leader>, from <founder>, whose name is misspelt. Shown it, <other.who> march on <tenants.room> within the hour.
    traces: [FINAL DEMAND is pasted up here on top of eleven others., A bucket stands under a drip with a label saying EVIDENCE.]
    says: You can rent a room in <dungeon>, <here.way>. Cheap, if you don't mind the landlord.
    fact: True. <tenants.who> let rooms, and <other.who> are behind with the rent.
  - name: The two halves
    tone: wry
    kind: quarrel
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) robbed a tax cart together, and each says the other kept the strongbox.
    want: Each wants the other's quarters searched. Neither has the box, which is in <token>.
    seat: Their leader, <tenants.leader>, pays <coins 50> for a search of <other.room>, and takes a report of nothing as proof of bribery.
    other: Their leader, <other.leader>, wears only one boot, will not say why, and pays <coins 40> for a raid on <tenants.room>.
    token:
      seen: A **strongbox** lies forced in a corner, with one boot caught under it.
      text: It held only tax receipts. The boot belongs to <other.leader>, who opened it alone and dared not tell. Shown the boot, both groups turn on its owner.
    traces: [THIEVES is daubed here and SO ARE YOU beneath it., The floor has been dug up in six places and badly put back.]
    says: The tax cart's strongbox went into <dungeon>, <here.way>, with a whole year's gold in it.
    fact: Half true. It held receipts, and <tenants.who> and <other.who> are feuding over it.
  - name: The voice
    tone: wry
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <tenants.who> (<tenants.room>) obey a god that speaks from a wall. It tells them to give their food to <other.who> (<other.room>).
    want: <tenants.who> are starving and want a second opinion. <other.who> want strangers kept out of <token>.
    seat: Their leader, <tenants.leader>, has secret doubts, and lends a guide to anyone who will look for the god. Its voice comes from the direction of <token>.
    other: Their leader, <other.leader>, is plump and very hoarse, and pays <coins 70> for the party to leave today.
    token:
      seen: A tin **funnel** is jammed in a crack, over a cushion and a jar of throat lozenges.
      text: Words spoken into it boom out in <tenants.room>. <tenants.who> obey two more commandments before they guess.
    traces: [A dish of offerings has been licked clean., THOU SHALT BRING MORE CHEESE is reverently painted here.]
    says: There's a new god in <dungeon>, <here.way>. Very keen on cheese.
    fact: False. <other.who> are gulling <tenants.who> through a speaking tube.
  - name: The water
    tone: plain
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <tenants.who> (<tenants.room>) are falling sick, and have sworn to kill <other.who> (<other.room>) for poisoning them.
    want: <tenants.who> want an antidote. <other.who>, who are innocent, want to be believed.
    seat: Their leader, <tenants.leader>, is blue at the gums and drinks from a splendid cup. All here fight at <attack -1>. A cure earns <coins 120>. The cup came from <token>.
    other: Their leader, <other.leader>, has nowhere to flee to, and draws a map of this floor for anyone who will carry a denial to <tenants.room>.
    token: {seen: 'An old **case** lies open, with twelve cup-shaped hollows in its lining.', text: 'The label says FOR THE DEAD ALONE, and the glaze is lead. <tenants.who> took the cups, and recover a week after they stop using them.'}
    traces: [A sickbed has been dragged through here., A doll stuck with nails hangs from a string.]
    says: Don't drink anything in <dungeon>, <here.way>. Them that live there are dying of something.
    fact: The water is sound. <tenants.who> are poisoned by their own cups, and blame <other.who>.
  - name: The champions
    tone: wry
    kind: quarrel
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) have agreed to settle who stays by a single combat, three times postponed.
    want: Both leaders are terrified, and each wants a stranger to fight instead.
    seat: Their leader, <tenants.leader>, wears a sling on a different arm each day, and pays a substitute <coins 75>, half in advance.
    other: Their leader, <other.leader>, coughs when watched, and pays a substitute <coins 90>. It has not occurred to anyone that both might be hired.
    token:
      draw: [1 circle centre]
      seen: A **ring** is marked out in sand, with bunting gone limp above it.
      text: A shout of READY brings both groups here for an hour, leaving their treasure unguarded. The losing side keeps its word and leaves.
    traces: [A notice of a GRAND COMBAT has had its date changed three times., Odds are chalked here and nobody is the favourite.]
    says: There's a purse for a fighter at <dungeon>, <here.way>, and no questions about whose side you're on.
    fact: True. <tenants.who> and <other.who> each want a champion.
  - name: The foundling
    tone: wry
    kind: quarrel
    unless: [undead]
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) both claim an egg the size of a barrel, and steal it back and forth.
    want: Each group wants to be there when the egg hatches, and so be taken for its mother. At present it is lost, in <token>.
    seat: Their leader, <tenants.leader>, has knitted a saddle, and pays <coins 100> for the egg's return, warm.
    other: Their leader, <other.leader>, practises a motherly voice, and offers an alliance against <tenants.who> for the egg.
    token:
      draw: [1 boulder corner]
      seen: A speckled **egg**, waist high, has rolled into a corner and been hidden by a fallen blanket.
      text: It is a painted boulder <term heavy>. Whichever group holds it stays at home to sit on it, and no longer wanders.
    traces: [Something round and heavy has been rolled through here in both directions., A list of names is chalked up with SCORCHER underlined.]
    says: They've a dragon's egg in <dungeon>, <here.way>, and it's due.
    fact: False. <tenants.who> and <other.who> are fighting over a painted boulder.
  - name: The diggers
    tone: wry
    kind: quarrel
    unless: [undead]
    who: <tenants.who> (<tenants.room>) hired <other.who> (<other.room>) to dig for treasure, and paid them in shares of it.
    want: The diggers have downed tools and want wages. Their employers want the strike broken.
    seat: Their leader, <tenants.leader>, sells the party shares at <price 10> each, or pays in them for strikebreaking.
    other: Their leader, <other.leader>, calls the party scabs unless they put down any tools. For <price 60> in real coin, the whole gang changes employer.
    token:
      seen: A hand **press** stands among drifts of inky paper.
      text: The stubs show that eleven halves of the treasure have been sold. Learning this, <other.who> smoke their employers out within a day.
    traces: [Picks are stacked here under a sign saying NO PAY NO HOLE., A share certificate has been used to wipe something.]
    says: My cousin owns half the treasure in <dungeon>, <here.way>. He's got a paper.
    fact: So have ten others. <tenants.who> print them, and have cheated <other.who> too.
  - name: The murder
    tone: plain
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <tenants.who> (<tenants.room>) have sworn vengeance on <other.who> (<other.room>) for the murder of their old chief.
    want: The new chief wants the war over before anyone looks at the body. The accused want a hearing.
    seat: Their leader, <tenants.leader>, is in deep mourning, wears an empty sheath, and pays <coins 20> for the head of each <other.one>.
    other: Their leader, <other.leader>, pays <coins 100> to be cleared, and knows that the body lies in <token>.
    token: {draw: [1 bones wall], seen: 'A dead <tenants.one> lies in state on a **shield**, under a cloak.', text: 'The knife in its back fits the sheath of <tenants.leader>. Shown this, <tenants.who> kill their chief and make peace.'}
    traces: [Black rags have been tied to everything that sticks out., WE DID NOT DO IT is painted here and has been pelted with filth.]
    says: You could hear the funeral at <dungeon> from the road. That's <here.way>. There'll be more.
    fact: <tenants.who> blame <other.who> for a murder that their own new chief did.
  - name: The drum
    tone: wry
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <tenants.who> (<tenants.room>) drum all night to keep something from waking. <other.who> (<other.room>) have not slept for a month.
    want: <tenants.who> want relief drummers. <other.who> want the drum slit.
    seat: Their leader, <tenants.leader>, pays <coins 15> a night for drumming. While the drum sounds, noise made nearby calls for no exploration roll.
    other: Their leader, <other.leader>, is red-eyed and weeps easily, and gives <coins 110> for one night's quiet. All here fight at <attack -1>.
    token:
      seen: A long, wet **snore** comes from a crack in the <wall>, ringed with warning signs.
      text: It is wind in a flap of old hide, a yard in. Pull it out, and <tenants.who> hail the party as giant-killers.
    traces: [Wads of candle wax shaped like earholes litter the floor., Worn-out drumsticks have been swept into a heap.]
    says: When the drum stops in <dungeon>, <here.way>, the thing underneath gets up.
    fact: False, though <tenants.who> believe it. <other.who> would dearly like to test it.
  - name: The toll
    tone: grim
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <other.who> (<other.room>) fled here from a burnt home. <tenants.who> (<tenants.room>) took them in, and then took their children as surety.
    want: <other.who> want to know where the children are. <tenants.who> want them to go on working.
    seat: Their leader, <tenants.leader>, is hospitable, offers the party beds and a loan, and takes a hostage for either.
    other: Their leader, <other.leader>, will rise against <tenants.who> the moment the children are known to be safe, and not before.
    token:
      seen: A row of small **shackles** lies open beside a hole no wider than a hat.
      text: The children escaped weeks ago. Chalked inside the hole is WE ARE IN THE HOLLOW, AN HOUR TOWARDS SUNRISE. <tenants.leader> is bluffing.
    traces: ['A debt is chalked here, and grows by more each day than a day''s work pays.', A rag doll has been left where someone might pass and see it.]
    says: Somebody's children are living wild near <dungeon>, <here.way>. Not anyone's from here.
    fact: True. They were hostages of <tenants.who>, and escaped. Their parents, still at work inside, have not been told.
  - name: The siege
    tone: wry
    kind: quarrel
    unless: [undead, spirit, construct]
    who: <other.who> (<other.room>) are besieging <tenants.who> (<tenants.room>), who believe that they are the ones besieging.
    want: Each wants the other's surrender, and needs a neutral herald to go and get it.
    seat: Their leader, <tenants.leader>, is eating boiled belts, and offers <coins 40> to a herald. A week's rations would buy the whole army.
    other: Their leader, <other.leader>, has drawn up generous terms, would settle for an apology, and pays treble for food.
    token:
      draw: [2 crate wall]
      seen: Two **crates** stand in no man's land, bristling with both sides' arrows.
      text: They hold sixty days' biscuit, and each side thinks them the other's trick. Whoever hands it out can dictate the peace.
    traces: [A helmet on a stick has been shot full of holes., A white flag has been started and then unpicked.]
    says: Nothing's come out of <dungeon> for six weeks. It's <here.way>. I expect they're all dead.
    fact: False. <tenants.who> and <other.who> are besieging each other, and very hungry.
  - name: Summer and winter
    tone: wondrous
    kind: quarrel
    who: <tenants.who> (<tenants.room>) keep the summer here, and <other.who> (<other.room>) the winter. Each half year they passed a staff between them, until it was lost.
    want: Each thinks that the other has hidden it. Neither has slept since, for only the side without the staff may sleep.
    seat: Their leader, <tenants.leader>, sits knee deep in overripe barley, and gives <coins 100> to have the staff carried to the other side.
    other: Their leader, <other.leader>, is furred with frost, and felt the staff last in the direction of <token>.
    token:
      seen: A **staff** has taken root in the floor. One side is in blossom, and the other hung with ice.
      text: It comes up for two people pulling from opposite sides. Whichever group is given it owes a service, and the other sleeps for six months.
    traces: [Snow lies on one half of this floor and poppies grow on the other., A butterfly is frozen to the wall and its wings still move.]
    says: There's a hot wind and a cold one out of <dungeon>, <here.way>, both at once. It used to be turn about.
    fact: True. <tenants.who> and <other.who> have lost the staff that changes their season.
  - name: The dreamers
    tone: wondrous
    kind: quarrel
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) each believe that the other is their dream. Both are dreamt, by a sleeper in <token>.
    want: Each wants proof that it is the real one. Both have begun to fade at the edges.
    seat: Their leader, <tenants.leader>, casts no shadow, remembers no childhood, and gives <coins 90> to learn why.
    other: Their leader, <other.leader>, has guessed, and begs the party to go quietly near <token>.
    token:
      draw: [1 bed corner]
      seen: A **shepherd** sleeps under a blanket of stone, formed drip by drip. He is stirring.
      text: A shout wakes him, and both groups are gone like breath, leaving their goods. Whispering their leaders' names to him makes them real for good, and grateful.
    traces: [A line of footprints grows fainter and goes on across the wall., A dropped cup can be seen through and weighs nothing.]
    says: I met <other.a> by <dungeon>, <here.way>, and the rain was falling through it.
    fact: True. <tenants.who> and <other.who> are a sleeper's dream, though their blades cut.
  - name: The seed
    tone: wondrous
    kind: quarrel
    who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) have guarded one seed for an age. It has begun to sprout.
    want: <tenants.who> want it planted here, though it will split their home. <other.who> want it carried to the sun. Neither lets the other near.
    seat: Their leader, <tenants.leader>, has gathered soil by the pinch for a lifetime, and gives <coins 100> to have the seed brought from <token>.
    other: Their leader, <other.leader>, has seen the tree in dreams, with towns in its branches, and lends two guards to whoever carries it out.
    token:
      draw: [1 boulder centre]
      seen: A **seed** as big as a calf has split, and one white root is feeling across the floor.
      text: Two can carry it. Wherever it first touches soil it roots, and grows ten feet a day for a year. The side that wanted otherwise leaves in mourning.
    traces: [A root hair as fine as silk runs along the wall and turns towards voices., A tree is painted here with clouds about its lowest branch.]
    says: Every fence post near <dungeon> has come into leaf. It's <here.way>. So has my spade.
    fact: True. A seed kept by <tenants.who> and <other.who> is waking.
  - name: The herd and the herders
    tone: wondrous
    kind: quarrel
    mindless: true
    who: <tenants.who> are on a journey that takes their kind a thousand years, and have halted in <tenants.room>. <other.who> (<other.room>) have always followed them.
    want: Half the followers want the journey taken up again. The rest have liked staying still, and have hidden the means.
    seat: They wear old garlands and painted marks, and all face one way, listening. They attack whatever makes a noise.
    other: Their leader, <other.leader>, knows the road by heart as far as the world's end, and gives <coins 100> for the lost bell.
    token:
      seen: A green bronze **bell** has been stuffed with moss and pushed into a crack.
      text: Rung, it brings all <tenants.who> to walk peaceably behind the ringer. Led outdoors, they go on, and <other.who> with them.
    traces: [A map of one endless road is painted round the walls., Beans have been planted here by someone who had never planted anything.]
    says: My gran saw <tenants.many> go into <dungeon>, <here.way>, with bells on, and a whole people walking behind.
    fact: True. <other.who> are waiting for them to move on.
