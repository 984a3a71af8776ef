# One group that has the place to itself.
tenancies:
  - name: The late chief
    tone: wry
    kind: band
    who: <tenants.who> live around <tenants.room>, under a chief who has not been seen since winter.
    want: They want an audience with the chief. The deputy wants them not to have one.
    seat: <tenants.leader>, the deputy, relays the chief's orders, which favour the deputy, and pays <coins 60> to keep the party out of <token>.
    token:
      draw: [1 bed wall]
      seen: A **figure** lies in bed with its face to the wall, under a great many lavender bags.
      text: The chief died months ago. Anyone behind the bed with a gruff voice can give one order, and be obeyed.
    traces: [A get-well present has been left here and has gone green., BY ORDER is chalked over a list of things that now belong to the deputy.]
    says: The chief of <tenants.who> in <dungeon>, <here.way>, has turned very quiet. They're buying a lot of lavender.
    fact: The chief is dead, and the deputy is hiding it.
  - name: The heirs presumptive
    tone: wry
    kind: band
    who: <tenants.who> hold <tenants.room>, and have decided that they are descended from <founder>.
    want: They want their claim recognised, and do not dare touch the heirloom in <goal>.
    seat: Their leader, <tenants.leader>, wears a curtain and receives visitors graciously. A bow buys an hour's safe conduct, and a laugh starts a fight.
    token:
      seen: A **portrait** of <founder> has been improved with charcoal, to look like <tenants.a>.
      text: A thumb rubs it off. Anyone who draws in their own face instead is received as a long-lost cousin.
    traces: [A family tree is daubed here with one very long branch., PRIVATE is written on a board in the hand of someone new to it.]
    says: There's gentry at <dungeon> again, <here.way>. Of a sort. You have to bow.
    fact: <tenants.who> there claim descent from <founder>, and reward courtesy.
  - name: The false monster
    tone: wry
    kind: band
    who: <tenants.who> hide in <tenants.room>, and keep visitors off with a home-made monster.
    want: They want to be left alone until spring, and need someone to spread word of the monster.
    seat: Their leader, <tenants.leader>, has lost the voice for roaring, and pays <coins 50> to any party that will run away convincingly in public.
    token:
      seen: A ten-foot **head** of wicker and cowhide hangs from a pulley, with lamps for eyes.
      text: Two people can wear it. Anything that meets it and did not build it flees on 1-4 on a d6. It burns readily.
    traces: [Huge three-toed footprints cross the floor and all are of the left foot., A heap of gnawed bones still has the butcher's string on.]
    says: There's a beast in <dungeon>, <here.way>, with a head like a haystack and eyes of fire.
    fact: False. <tenants.who> made it out of wicker.
  - name: The raid
    tone: wry
    kind: band
    who: <tenants.who> are mustering in <tenants.room> to burn the nearest farms as soon as they have a guide.
    want: They want a guide who knows which doors are barred, and will take one by force.
    seat: Their leader, <tenants.leader>, offers a guide one share in ten, and will do nothing without consulting the lucky hen in <token>.
    token:
      draw: [1 cage corner]
      seen: A white **hen** sits in a cage, between dishes marked YES and NO.
      text: Each dawn the band asks her whether to march. She goes to whichever dish smells of aniseed. Without her, they disband within a week.
    traces: [A farm has been modelled here in mud and then stamped on., Forty new torches are stacked to dry.]
    says: Somebody from <dungeon>, <here.way>, has been counting our haystacks.
    fact: True. <tenants.who> mean to raid as soon as they have a guide.
  - name: The wrong map
    tone: wry
    kind: band
    who: <tenants.who> have camped in <tenants.room> for a year, digging where their map says.
    want: They want the prize, and will not hear that it is in <goal>, because the map cost so much.
    seat: Their leader, <tenants.leader>, takes strangers for claim-jumpers, but will sign away everything outside this room for <price 30> or a new spade.
    token:
      seen: A **map** is pinned up and worn soft with pointing.
      text: It shows this floor truly, secret doors and all, but they have it upside down. Told so, they race the party for the prize.
    traces: [Spoil has been tipped here by the basketful., ANY DAY NOW is chalked above a row of broken spades.]
    says: They've been carrying dirt out of <dungeon>, <here.way>, for a year. It must be something big.
    fact: It is <prize>, but <tenants.who> are digging in the wrong place.
  - name: The ransom
    tone: wry
    kind: band
    cast: {captive: person}
    who: <tenants.who> hold <tenants.room>, and are keeping <captive>, a tooth-drawer, for ransom.
    want: They want <coins 200>, but not until everyone has been seen to.
    seat: Their leader, <tenants.leader>, has a face swollen like a turnip, and is last in the queue from fright. Anyone who ends the pain may name a favour.
    token:
      seen: <captive> is chained by the ankle to a reclining **chair**, polishing pliers.
      text: <captive.first> has enough poppy syrup to put four tenants to sleep, and pays <coins 70> on reaching any town.
    traces: [A bloody tooth hangs from a long piece of string., A queue has been chalked on the floor and everyone has changed places towards the back.]
    says: Our tooth-drawer was carried off to <dungeon>, <here.way>, and I can't last much longer.
    fact: True. <tenants.who> have <captive>.
  - name: The lure
    tone: wondrous
    kind: band
    mindless: true
    who: <tenants.who> have gathered in and around <tenants.room>, and more arrive each week.
    want: They are drawn by a hum from <token>, and cannot find its source.
    seat: They all face towards <token>, and notice nothing that comes quietly from the other side.
    token: {seen: 'A bronze **top** spins by itself in a niche, humming one low, sweet note.', text: '<tenants.who> follow whoever carries it, and attack when they catch up. Stopped, it is worth <coins 80>, and they disperse in a day.'}
    traces: [The dust here has shivered itself into rings., Many tracks come into this room and all circle it the same way.]
    says: All the <tenants.many> for miles are making for <dungeon>, <here.way>. They go by night, in lines, like geese.
    fact: True. A humming top draws them.
  - name: The keeper's coat
    tone: wry
    kind: band
    mindless: true
    who: <tenants.who> were kept here by a hermit, who has died. They wait in <tenants.room>.
    want: They want their keeper, and go for anyone else.
    seat: They are gathered round an empty stool, and leave a path to it.
    token:
      draw: [1 bones wall]
      seen: A dead hermit sits against the <drawn.wall>, in a reeking yellow **coat**.
      text: <tenants.who> take its wearer for their keeper, and follow at heel. They turn nasty after an hour unless sung to.
    traces: [A row of pet names is chalked here with a fond remark beside each., MUST NOT FORGET COAT is written at eye level.]
    says: The hermit of <dungeon>, <here.way>, hasn't been in for oatmeal. Someone should look in, only there's the pets.
    fact: The hermit is dead, and the pets are <tenants.many>.
  - name: The shipment
    tone: grim
    kind: band
    mindless: true
    unless: [spirit, ooze, plant, great]
    who: <tenants.who> were being smuggled through here in crates. They got out, and hold <tenants.room>.
    want: They go for anything that jingles like their handlers' keys, and shrink from a cracked whip.
    seat: They crouch over what is left of the foreman. Each still wears a tag with a price on.
    token:
      draw: [2 crate wall]
      seen: Two **crates** marked POTTERY have been burst from inside. A whip lies between them.
      text: A crack of the whip holds <tenants.who> back for a round. A docket promises <coins 30> for each delivered to a fighting pit.
    traces: [Packing straw has been trailed across the floor., A bunch of keys lies in a long smear of blood.]
    says: Some carriers left a load of pottery at <dungeon>, <here.way>, and never came back for it. It's there for the taking.
    fact: The crates held <tenants.many>, which are loose.
  - name: The smoke
    tone: plain
    kind: band
    mindless: true
    who: <tenants.who> have come up from far below, and are thickest in <tenants.room>.
    want: They are trying to get back down, by a crack that someone has stopped up.
    seat: They have scraped a hollow in the floor here, a foot deep in solid rock.
    token:
      draw: [1 rubble corner]
      seen: A **plug** of rubble and fresh mortar fills a crack in the floor. It is scored all over.
      text: Two turns with a pick open it. Within an hour all <tenants.who> file down it, harming nobody who stands aside.
    traces: [Every crack in the floor has been picked at until it is clean., A mason's hod lies where it was dropped by someone running.]
    says: We paid a mason to stop up the hole in <dungeon>, <here.way>, and it's been worse ever since.
    fact: True. He shut <tenants.who> out of their home.
  - name: The wounded chief
    tone: plain
    kind: band
    who: <tenants.who> lost a war, and have carried their wounded chief to <tenants.room>.
    want: They want to go home, and will not while the chief cannot be moved. They rob to eat.
    seat: Their leader, <tenants.leader>, lies with an arrowhead near the spine, and gives the band's treasure to whoever draws it. Their surgeon went missing near <token>.
    token:
      draw: [1 bones wall]
      seen: A dead <tenants.one> lies under a fallen stone, with one arm through the strap of a **satchel**.
      text: It holds probes and poppy. With these, <check dex> draws the arrowhead, and the band marches home. A failure kills the chief, and they want blood.
    traces: [Bandages have been washed and hung here many times over., A banner has been cut up for foot wrappings.]
    says: Something from <dungeon>, <here.way>, broke into our store. It left the silver, and took flour and clean linen.
    fact: True. <tenants.who> are nursing their chief there.
  - name: The drovers
    tone: grim
    kind: band
    cast: {captive: person}
    who: <tenants.who> hold <tenants.room>, and take people from the roads to sell to something far below.
    want: They want six more to make up the number. If they fall short, the buyer takes it from among them.
    seat: Their leader, <tenants.leader>, pays <coins 50> for anyone alive, and has lost a brother to one short count. The stock is in <token>.
    token:
      draw: [1 cage corner]
      seen: Four people sit in a **pen**, with numbers tarred on their scalps. One, <captive>, still looks up.
      text: Two cannot walk. <captive.first> has seen that the buyer is blind, and counts by touching collars. Told this, <tenants.who> send down goats and flee.
    traces: [A chain has worn a groove along the wall at the height of a neck., Shorn hair of several colours lies by a pot of tar.]
    says: Don't take the road past <dungeon> alone. It's <here.way>. We find the carts with the load still on.
    fact: True. <tenants.who> take only the people, and four are still alive.
  - name: The debt of meat
    tone: grim
    kind: band
    unless: [undead, spirit, construct]
    who: <tenants.who> were trapped in <tenants.room> for a winter, and ate their dead. The way is open now, and they have not stopped.
    want: They want nobody at home to learn of it, and so no visitor may leave who has seen <token>.
    seat: Their leader, <tenants.leader>, offers stew, and watches. Whoever eats is one of them, and may come and go.
    token:
      draw: [1 rack wall]
      seen: Smoked **joints** hang on a rack. Each is tagged with a name, and the word FORGIVE.
      text: The newest tags are those of travellers. If the names are read aloud in <tenants.room>, half the band throw down their arms, and the rest attack.
    traces: [A row of graves has been dug here and every one opened again., A sack of good flour lies untouched and mouldering.]
    says: A tinker sold salt at <dungeon>, <here.way>. They wanted all he had. He went back with more, and that was the last of him.
    fact: <tenants.who> there have come to prefer human meat.
  - name: The long song
    tone: wondrous
    kind: band
    who: <tenants.who> sing in <tenants.room>, in shifts. The song began before their grandmothers, and it holds up the roof.
    want: They want the lost last verse, which would let the stone stand alone, and set them free.
    seat: Their leader, <tenants.leader>, speaks only between lines, and gives their treasure for the verse. If all here fall silent, stones drop for <damage 1d6> a round.
    token:
      seen: A row of **holes** is bored in the <wall>, of different depths. The draught draws a breath of music from them.
      text: Blown across in order, they give the last verse. Sung in <tenants.room>, it knits every crack, and the singers hear silence for the first time.
    traces: [A fallen stone hangs a foot below the roof and trembles in time with far-off singing., Notes of music are cut here at a child's height and worn smooth.]
    says: Lie on the ground by <dungeon>, <here.way>, and you'll hear singing. My grandfather heard the same song, further back.
    fact: True. <tenants.who> keep the roof up with it.
  - name: The moon's keepers
    tone: wondrous
    kind: band
    who: <tenants.who> netted the moon's reflection from a lake, and have carried it down here. They live in <tenants.room>.
    want: They want it to stop waning. It pines, and they will not believe that it needs the sky.
    seat: Their leader, <tenants.leader>, is silvered to the elbows, and takes any silver from visitors to feed it in <token>.
    token:
      draw: [1 trough centre]
      seen: A thin **moon** lies in a trough of water, lighting the room. Silver coins are heaped beneath it.
      text: It can be carried in a bucket, and lights thirty feet. Outdoors it grows full in a night, and <tenants.who> follow whoever holds it. The coins come to <coins 60>.
    traces: [Spilt drops lie across the floor and each has a crescent in it., A fishing net hangs here and shines where it was wet.]
    says: The moon doesn't show in our pond, nor any pond. They say it was carried into <dungeon>, <here.way>.
    fact: True. <tenants.who> keep its reflection in a trough.
  - name: The great pattern
    tone: wondrous
    kind: band
    mindless: true
    who: <tenants.who> are laying out a pattern of bright things in <tenants.room>, as their kind has done here for centuries.
    want: They want one more piece, and take anything that shines from those who pass.
    seat: They circle a map of the night sky, made of glass, teeth and coins. It has one gap. They attack whoever treads on it.
    token:
      seen: A blue **pebble** shines at the bottom of a narrow crack, ringed with old scratches.
      text: A hook or a thin arm gets it (<coins 80>). Set in the gap, it starts the whole sky turning, and <tenants.who> lie down round it and never fight again.
    traces: [A single bead has been pushed across this floor and has left a long line in the dust., Every speck of mica has been picked out of the wall.]
    says: I saw <tenants.many> outside <dungeon>, <here.way>, all in a row, looking at the stars. They stayed till dawn.
    fact: True. They are making a copy.
