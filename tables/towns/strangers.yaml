strangers:
  - id: sunburnt-side-face
    tone: plain
    text: <them> is sunburnt on one side of the face, and stands too close. Wants company on the next journey, having been robbed on the last. Knows which doors hereabouts are never barred.
  - id: speaks-slowly-finishes
    tone: plain
    text: <them> speaks slowly and finishes every sentence, whoever interrupts. Is <price 15> short of a year's rent. Has seen everyone who came by this week, and can describe their boots.
  - id: sleeping-child-tied
    tone: plain
    text: <them> has a sleeping child tied on behind, and whispers. Wants a day's paid work that can be done so. Knows who is ill in every house.
  - id: wears-good-coat
    tone: plain
    text: <them> wears a good coat, cut for someone larger. It was a brother's, and <them.he> wants the name of whoever sold it to the pawnshop. Can tell where any cloth was woven.
  - id: missing-fingers-shakes
    tone: plain
    text: <them> is missing two fingers and shakes hands with that hand on purpose. Wants a partner with <price 50> for a cart. Knows the price of everything in the next market.
  - id: looks-sky-before
    tone: plain
    text: <them> looks at the sky before answering anything. Needs four strong backs to get a roof on. Is never wrong about the next day's weather.
  - id: laughs-loudly-watches
    tone: plain
    text: <them> laughs loudly and watches who else does. Wants to be seen with dangerous friends by a certain neighbour. Knows who owes whom, to the coin.
  - id: deaf-reads-lips
    tone: plain
    text: <them> is deaf, and reads lips at thirty paces. Wants to be asked, for once, instead of talked over. Can repeat what any two people in sight are saying.
  - id: smells-horse-liniment
    tone: plain
    text: <them> smells of horse liniment and walks with a roll. Wants a letter read aloud, in private; it is a proposal of marriage. Knows a dry way round any bad ground within a day's walk.
  - id: newly-come-here
    tone: plain
    text: <them> is newly come here and says the local words wrongly. Wants someone to vouch for <them.him>. Speaks three languages, and overhears a good deal in two of them.
  - id: whittles-through-conversation
    tone: plain
    text: <them> whittles all through a conversation and hands over the result, a fair likeness. Wants a proper knife. Can carve the face of anyone seen in the last month.
  - id: very-old-very
    tone: plain
    text: <them> is very old and very straight. Wants an arm to lean on as far as a sister's grave. Remembers what stood on every plot before, and which had cellars.
  - id: black-eye-volunteers
    tone: plain
    text: <them> has a black eye, and volunteers that it was deserved. Wants an apology carried to a cousin. Knows which of the watch can be bought, at <price 10>.
  - id: eats-while-talking
    tone: plain
    text: <them> eats while talking, out of both pockets. Would give a week's work for a look at a real monster, from a safe place. Is let in at every kitchen door.
  - id: answers-questions-prices
    tone: plain
    text: <them> answers questions with prices. Is saving to buy a mother out of service, and lacks <price 60>. Can find a buyer for anything by nightfall, for a tenth.
  - id: dog-plainly-charge
    tone: plain
    text: <them> has a dog that is plainly in charge. Wants its stolen pups back from a passing drover. The dog will follow any scent for a day, if <them.first> comes too.
  - id: blushes-being-spoken
    tone: plain
    text: <them> blushes at being spoken to. Wants to be taught to hold a sword before an older brother comes home. Has a key to the place where <them.he> works, and has never thought about it.
  - id: ink-lower-lip
    tone: plain
    text: <them> has ink on the lower lip from licking a pen. Wants true accounts of far places, and pays a coin for each. Keeps a note of who has come and gone for nine years.
  - id: limps-resents-being
    tone: plain
    text: <them> limps, and resents being waited for. Went underground once, and wants to hear that someone has killed the thing that did it. Can tell sound timber and stone from rotten at a glance.
  - id: hoarse-quarrel-still
    tone: plain
    text: <them> is hoarse from a quarrel that is still going on indoors. Wants a bed elsewhere for a few nights. Is angry enough to tell any family secret.
  - id: keeps-both-hands
    tone: plain
    text: <them> keeps both hands in the armpits, in any weather. Has pawned the tools of <them.his> trade for <price 20> and wants them back. Saw where the pawnbroker hides the key.
  - id: greets-strangers-wrong
    tone: plain
    text: <them> greets strangers by a wrong name, to see what they say. Is looking for a runaway spouse, only to return a ring. Never forgets a voice.
  - id: chalk-under-nails
    tone: plain
    cast: {d: dungeon}
    text: <them> has chalk under the nails and flinches at dripping water. Wants the wages owed by a company that went into <d>, <d.way>, and stayed there. Held their mules, and can draw the way in.
  - id: carries-stick-nails
    tone: plain
    cast: {l: lair}
    text: <them> carries a stick with nails in it everywhere. Wants to go back for a load dropped near <l.place>, <l.way>. Has counted <l.who>, and knows the hour at which they sleep.
  - id: dusty-knees-hurry
    tone: plain
    cast: {s: settlement}
    text: <them> is dusty to the knees and in a hurry. Wants a parcel of baby clothes taken on to <s>, <s.way>. Knows how <s.ruler> likes to be approached, and an introduction is worth <term advantage>.
  - id: hums-line-tune
    tone: plain
    cast: {m: landmark}
    text: <them> hums one line of a tune over and over. Is to meet a sweetheart at <m>, <m.way>, and dares not go alone. Knows every spring and shelter on the way.
  - id: rope-scar-under
    tone: grim
    text: <them> has a rope scar under a high collar. Wants never to be asked about it, and to be far away when the circuit judge comes. Knows how to slip any knot.
  - id: thin-gives-away
    tone: grim
    text: <them> is thin, and gives away food when offered it, saying it is for later. Has five at home. Will do anything at all for <price 10>, and knows where a body could lie unfound.
  - id: coughs-rag-folds
    tone: grim
    text: <them> coughs into a rag and folds it before anyone can see. Wants a place found for a daughter of twelve. Has no more reason to keep a master's secrets, and knows where his money is.
  - id: sits-facing-door
    tone: grim
    text: <them> sits facing the door and does not drink. Gave evidence against a gang, one of whom was never caught. Wants a guard at night, and knows the whistles that thieves use here.
  - id: carries-childs-shoe
    tone: grim
    text: <them> carries a child's shoe on a string. Asks every traveller whether they have seen its fellow. Has searched every ditch, shaft and cellar for miles, and can say what is in each.
  - id: smiles-mouth-shut
    tone: grim
    text: <them> smiles with the mouth shut, having sold the front teeth. Wants to ruin the lender who made it needful. Knows which night he counts his money alone.
  - id: washes-hands-every
    tone: grim
    text: <them> washes <them.his> hands at every trough. Nursed a household through fever, and alone came out. Wants to be touched without a flinch, and can tell a catching sickness two days before it shows.
  - id: wears-dead-soldiers
    tone: grim
    text: <them> wears a dead soldier's boots and answers to his name when the pay comes. Wants to be gone before the real family visits. Knows the passwords of the road patrols.
  - id: speaks-spouse-present
    tone: grim
    text: <them> speaks of a spouse in the present tense, and the neighbours look away. Wants help lifting a hearthstone. Is awake all night, and knows who else is.
  - id: long-scars-ear
    tone: grim
    cast: {l: lair}
    text: <them> has three long scars from ear to collar. Left a friend alive at <l.place>, <l.way>, and wants to be told that it was quick. Knows a way to come within a bowshot unseen.
  - id: frost-hair-seasons
    tone: wondrous
    text: <them> has frost in the hair at all seasons. Slept one night on a hill, and wants to find which. Knows when anything within ten paces is enchanted, by the ache.
  - id: followed-distance-heron
    tone: wondrous
    text: <them> is followed at a distance by a heron. It has been so since birth, and <them.he> wants to know what it is waiting for. It screams an hour before blood is shed nearby.
  - id: casts-shadow-some
    tone: wondrous
    text: <them> casts a shadow that is some years younger. Wants to take it to see the sea. It points, when asked, towards the nearest thing that the asker has lost.
  - id: was-struck-lightning
    tone: wondrous
    text: <them> was struck by lightning and has a fern printed from neck to heel. It is a map of some river, and <them.he> wants to stand at the source. Feels storms a day off.
  - id: eye-river-pebble
    tone: wondrous
    text: <them> has one eye of river pebble, which sees. Wants it carried back to its stream for a night each year. It shows what stood in any place a century ago.
  - id: dreams-other-peoples
    tone: wondrous
    text: <them> dreams other people's dreams, and looks tired. Wants one night's sleep a mile from anybody, under guard. Can say what any neighbour is most afraid of.
  - id: moss-growing-seams
    tone: wondrous
    text: <them> has moss growing in the seams of a coat that is never dry. Was reared by something in a well, and wants news of it. Can ask any well who last drew from it.
  - id: speaks-accent-country
    tone: wondrous
    text: <them> speaks with the accent of a country that sank. Has never been anywhere, and wants to meet one other who talks so. Can read any inscription aloud, without knowing what it means.
  - id: agrees-everything-slightly
    tone: wry
    text: <them> agrees with everything, slightly before it is said. Wants to be told what to think about a marriage offer. Has been confided in by everybody, since it seemed to make no difference.
  - id: carrying-door-was
    tone: wry
    text: <them> is carrying a door. It was won at dice, and <them.he> wants a house to go with it. Knows whose house is at present without one.
  - id: been-about-leave
    tone: wry
    text: <them> has been about to leave this place for sixteen years, and is wearing the pack. Wants to be talked out of it. Has memorised every road in the country.
  - id: mistakes-party-famous
    tone: wry
    text: <them> mistakes one of the party for a famous poisoner, and is a great admirer. Wants a signature. Knows, from long study, what everyone important has for breakfast.
  - id: tells-lies-use
    tone: wry
    text: <them> tells lies of no use to anybody, such as the day of the week. Wants to be believed just once. Goes red to the ears on hearing someone else lie.
  - id: deep-mourning-pig
    tone: wry
    text: <them> is in deep mourning for a pig. Wants the neighbour who ate it to be haunted, and will supply the sheet. Knows every gap in every fence.
  - id: helmet-size-too
    tone: plain
    text: <them> has a helmet a size too large, and tilts back to see. Wants one arrest that will impress the sergeant. Knows the hours of the rounds, and the corner that they skip.
    job: guard
  - id: grey-stubble-split
    tone: grim
    text: <them> has grey stubble and split knuckles. Let a prisoner die in the cells, and wants the widow paid without knowing by whom. Knows who informs.
    job: guard
  - id: leans-spear-if
    tone: plain
    text: <them> leans on a spear as if it were a hoe. Wants to be home for harvest, and needs <price 20> for a substitute. Remembers every cart that passed this week.
    job: soldier
  - id: bites-every-coin
    tone: plain
    text: <them> bites every coin, even in change. Wants guards who will take their pay at the far end. Knows what is scarce in each market, and will pay double for it.
    job: merchant
  - id: wears-whole-stock
    tone: plain
    text: <them> wears the whole stock, pinned inside a cloak. Wants to be rid of a ring that a customer paid with, since someone is asking after it. Knows which farms will put up strangers.
    job: pedlar
  - id: earth-every-crease
    tone: plain
    text: <them> has earth in every crease and a low opinion of the year. Wants whatever is flattening the crop sat up for. Has ploughed up a flight of steps, and covered them again.
    job: farmer
  - id: sits-folded-sack
    tone: grim
    text: <them> sits on a folded sack, and has the legs for it. Wants a place by a fire before the cold. Is looked at by nobody, and has seen who goes into every house in the street.
    job: beggar
  - id: darned-robe-labourers
    tone: plain
    text: <them> has a darned robe and a labourer's forearms. Wants an escort to a deathbed at an outlying farm. Will not repeat a confession, but will say whom not to travel with.
    job: priest
  - id: neat-forgettable-counted
    tone: plain
    text: <them> is neat, forgettable, and has counted the party's purses. Wants two strangers to start a fight at a stated hour, for <coins 20>. Knows who buys without asking.
    job: thief
  - id: nine-barefoot-businesslike
    tone: plain
    text: <them> is nine, barefoot and businesslike. Wants a knife. Will follow anyone all day for a coin, and knows a way on to every roof.
    job: child
  - id: tarred-hair-cannot
    tone: plain
    text: <them> has tarred hair and cannot sleep in a bed. Wants <price 8> to redeem a sea chest. Can splice, steer and swim, and knows what was landed by night last month.
    job: sailor
  - id: moves-without-noise
    tone: plain
    text: <them> moves without noise and stands downwind from habit. Wants help with a wounded boar that has gone to ground. Can name any track, and say how old it is.
    job: hunter
  - id: burn-freckled-arms
    tone: plain
    text: <them> has burn-freckled arms and shouts from habit. Wants a lump of any metal that <them.he> has never worked. Can tell who forged a blade, and what it has lately struck.
    job: smith
  - id: wipes-things-while
    tone: plain
    text: <them> wipes things while listening. Wants a guest removed who has not paid or come out for a week. Knows who slept where, and under what name.
    job: innkeeper
  - id: keeps-eyes-down
    tone: plain
    text: <them> keeps the eyes down and misses nothing. Is owed two years' wages, and wants them by any means. Can draw the master's house, with the boards that creak.
    job: servant
  - id: wears-last-decades
    tone: plain
    text: <them> wears last decade's finery, well brushed. Wants a family sword redeemed, for <price 80>, before a wedding. Is cousin to everyone who matters, and can get a stranger to any table.
    job: noble
  - id: peers-having-sold
    tone: plain
    text: <them> peers, having sold the spectacles to buy a book. Wants rubbings of inscriptions, at <coins 5> each. Can put a date and a people to any worked thing.
    job: scholar
  - id: cracked-hands-smell
    tone: plain
    text: <them> has cracked hands that smell of bait. Wants a net freed from something on the bottom that rings when struck. Knows every place where a boat can land unseen.
    job: fisher
  - id: carries-bag-clinks
    tone: plain
    text: <them> carries a bag that clinks, and looks at tongues unasked. Wants the gland of anything venomous, at <coins 15>. Has lately stitched a wound that its owner lied about.
    job: healer
  - id: fine-voice-fiddle
    tone: plain
    text: <them> has a fine voice and a fiddle with three strings. Wants a deed to make a song of, at first hand. Knows which subjects stop the talk in each house.
    job: minstrel
