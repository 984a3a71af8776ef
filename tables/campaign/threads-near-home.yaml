threads:
  - name: The standard weight
    tone: plain
    cast: {thief: person}
    summary: <thief> ran off from <one> with its standard pound weight, which is gold under the paint, and cannot spend it near <two.landmark>.
    ends:
      - at: settlement
        text: The iron pound weight, by which all others here are tested, has been stolen. <one.ruler> offers <coins 150> for it, far more than iron is worth. A sweeper, <thief>, left the same day for <two.landmark>, <two.way>.
      - at: wild
        name: Sweeper's hide
        seen: A lean-to is hidden under brushwood. Someone very thin sits in it, guarding a lump of metal.
        text: <thief> scratched the standard weight of <one>, and found gold worth <coins 300>. <thief.first> knows that <one.ruler> hid stolen taxes that way, and will trade weight and story for a safe return.
        says: Someone camped <here.way>, by <here.landmark>, offered me a shaving of gold for a loaf. There must be a mine.
        fact: No mine. It is <thief>, with the standard weight of <one>.
    outcomes:
      - {when: 'The weight is returned, and nothing said', now: 'The pound weight of <one> is back, freshly painted. <thief> sweeps there again at double wages, and <one.ruler> fears what the party knows.'}
      - {when: The gold is shown to the people, now: 'The stolen taxes have been shared out at <one>, and it has a new ruler. <thief> has left the hide at <two.landmark>, and keeps the public scales.', effects: {depose: <one>}}
  - name: The hanged man's alibi
    tone: wry
    cast: {accused: person he, witness: person she}
    summary: <accused> is to hang at <one> for a burning, and will not say that he spent that night near <two.landmark> learning to read from <witness>.
    ends:
      - at: settlement
        text: <accused>, a clerk here for twenty years, hangs <due> for firing a barn that was really struck by lightning. He will not say where he was. His wife offers <coins 90>; he used to slip off towards <two.landmark>, <two.way>.
      - at: wild
        name: Outlaw's schoolroom
        seen: An alphabet is chalked on a rock, above a copy in a large, shaky hand.
        text: <witness>, a forger, was teaching <accused>, a clerk of <one>, to read on the night he is said to have burnt a barn. She will testify there, if promised a pardon. His records are twenty years of scribble.
        says: I saw a grown man <here.way>, at <here.landmark>, crying over the letter G.
        fact: True. It was <accused>, on the night of the fire at <one>.
    outcomes:
      - {when: The forger testifies, now: '<accused> is free, and has reached the letter R. <witness> has left <two.landmark> to rewrite twenty years of records at <one>, and takes requests.'}
      - {when: 'The clerk is got out, with his secret', now: '<one> has no clerk, and has sent his records to a scholar, as cipher. <accused> lives with the forger <witness> near <two.landmark>, and can do the party a pass.'}
    deadline: {days: 10, now: '<accused> was hanged at <one>, and left a note that said GUDBY. <witness>, at <two.landmark>, is forging the ruin of everyone on the jury.', news: 'They have hanged the clerk of <one.name>, and nobody can read his books.', effects: {kill: <accused>}}
  - name: The borrowed shadow
    tone: wry
    cast: {lender: person, walker: person}
    summary: <lender> of <one> lent a shadow to the dead traveller <walker>, who is using it to pass for living near <two.landmark>.
    ends:
      - at: settlement
        text: <lender> lent <lender.his> shadow to a polite stranger for one evening, a year ago, and can no longer get warm. <lender.first> offers <coins 120> for its return. The stranger spoke of settling near <two.landmark>, <two.way>.
      - at: wild
        name: Tea stall
        where: [open, wooded, hills, oasis, desert]
        seen: A gaunt stallholder pours tea for travellers. The shadow on the awning is plump, and keeps pointing urgently into the distance.
        text: <walker> is dead, and crumbles without the shadow borrowed from <lender> of <one>. <walker.first> has never been so happy, and will swap for any other, even a goat's, if it is freely given.
        says: There's good tea <here.way>, at <here.landmark>, but the shadow doesn't fit the one who pours.
        fact: True. <walker> is dead, and has it on loan.
    outcomes:
      - {when: Another shadow is given in exchange, now: '<lender> of <one> is warm again. <walker> still pours tea at <two.landmark>, free to the party, and passes on all the talk of the road. The new shadow fidgets.'}
      - {when: The shadow is taken back by force, now: '<walker> is a heap of dust behind a tea stall at <two.landmark>. <lender> of <one> has the shadow, which has picked up ideas, and slips out at night.', effects: {kill: <walker>}}
  - name: The wrong baby
    tone: wry
    cast: {mother: person she, nurse: person she}
    summary: <mother> of <one> has spent seven years raising the aged father of the fairy <nurse>, who keeps the real boy near <two.landmark> and does not want the old man back.
    ends:
      - at: settlement
        text: The son of <mother> is seven, has a beard, and has finally admitted to being a changeling. He says that the real boy is at <two.landmark>, <two.way>. She offers <coins 100>, and wants to keep both.
      - at: wild
        name: Nursery ring
        where: [open, wooded, hills, oasis, marsh]
        seen: A small boy with perfect manners sits in a ring of white stones, eating a moth.
        text: The fairy <nurse> took him from <mother> of <one>, and left her own tiresome father in the cradle. She gives the boy up only for a promise that the old man will never be sent home.
        says: There's a child living wild <here.way>, near <here.landmark>. He bowed to me and asked what bread was.
        fact: True. He was stolen from <one> as a baby.
    outcomes:
      - {when: The promise is given and the boy comes home, now: '<mother> of <one> has two sons, one of whom eats moths and can see through any glamour. <nurse> has left her ring at <two.landmark>, and no address.'}
      - {when: The old man is sent back, now: 'The boy is home at <one>. <nurse> has her father again, at <two.landmark>, and turns the party''s milk, maps and bootlaces whenever he starts reminiscing.'}
  - name: The stolen echo
    tone: wondrous
    cast: {singer: person}
    summary: The voice of <singer> of <one> was kept by the echo near <two.landmark>, which will give it back for a better one.
    ends:
      - at: settlement
        text: <singer>, whose singing used to fill <one.inn>, went to practise near <two.landmark>, <two.way>, and came back without a voice. An echo there has stolen it. <singer.first> begs, in writing, for someone to bargain with it.
      - at: wild
        name: Echoing hollow
        where: [open, wooded, high, dry]
        seen: Anything said in this stone hollow comes back in a glorious voice, and goes on a little after.
        text: The echo took its voice from <singer> of <one>. It gives the voice up, into any open bottle, if offered a sound it has never heard. A character who sings here must <save wis> or swap voices.
        says: There's an angel in the rocks <here.way>, by <here.landmark>. Call out, and it sings so you'd weep.
        fact: No angel. The voice was taken from <singer>.
    outcomes:
      - {when: The echo is given a new sound, now: '<singer> fills <one.inn> again, and has made a song of the party. The hollow at <two.landmark> repeats its new sound, and will trade a lost voice for another.'}
      - {when: Someone gives a voice in exchange, now: '<singer> sings at <one> again, and will speak for the giver anywhere. The giver''s voice lives at <two.landmark>, and calls a warning when anything comes near.'}
  - name: The reluctant heir
    tone: plain
    cast: {heir: person, steward: person}
    summary: <heir>, who must claim a fortune at <one>, is living happily near <two.landmark> and knows that the steward <steward> poisoned the last three claimants.
    ends:
      - at: settlement
        text: The biggest house here goes to its steward, <steward>, unless the last heir signs <due>. The cook offers <coins 160> to fetch <heir>, who is in hiding, and sends her a cheese every year from <two.landmark>, <two.way>.
      - at: wild
        name: Goatherd's hut
        where: [open, wooded, high, oasis]
        seen: A goatherd with a signet ring watches the path, and keeps a bag packed.
        text: <heir> is heir to a house in <one>, where three cousins died after a welcoming drink from the steward. <heir.first> will go back if someone else is introduced as the heir until the poisoner is caught.
        says: The goatherd <here.way>, at <here.landmark>, talks like a lord and won't touch food you've handled.
        fact: True. <heir> is hiding from an inheritance in <one>.
    outcomes:
      - {when: The poisoner is caught, now: '<steward> has been hanged at <one>. <heir> has come from <two.landmark> to the big house, and keeps rooms in it for the party.', effects: {kill: <steward>}}
      - {when: The heir is left in peace, now: '<steward> has the big house at <one>, and is above suspicion. <heir> herds goats at <two.landmark>, and has given the party the signet ring, and the claim with it.'}
    deadline: {days: 30, now: 'The big house at <one> belongs to <steward>, who has forced the cook to say where the heir is hiding. <heir> is barricaded in at <two.landmark>.', news: The great house at <one.name> has gone to its steward.}
  - name: The walking house
    tone: wry
    cast: {owner: person}
    summary: The house of <owner> has left <one> and settled near <two.landmark>, to keep <owner.his> builders away from a child buried in its chimney.
    ends:
      - at: settlement
        text: There is a gap in the street. The house of <owner> got up the night before the builders came, with <owner.his> savings inside. Square footprints lead towards <two.landmark>, <two.way>. <owner.first> offers <coins 130> for its return.
      - at: wild
        name: Strayed house
        seen: A narrow town house stands alone, muddy to the sills. It shuffles round to keep its door away from visitors.
        text: It fled from <one>, because builders would have disturbed the child buried in its chimney. It walks home if promised no alterations. Anyone forcing the door, for the <coins 200> inside, takes <damage 1d6> from the slam.
        says: There's a house <here.way>, by <here.landmark>, that wasn't there last month. It's got a number on it.
        fact: True. It ran away from <one>.
    outcomes:
      - {when: The house is promised no alterations, now: 'The house of <owner> is back in <one>, a little out of line. It opens its door to the party, and curtseys, which breaks the crockery.'}
      - {when: The child is given a proper grave, now: 'The house has settled by a small grave at <two.landmark>, and shelters travellers who wipe their feet. <owner> lives in the gap at <one>, in a tent.'}
  - name: The soldier's letters
    tone: plain
    cast: {mother: person she, writer: person he}
    summary: <writer>, near <two.landmark>, killed the son of <mother> of <one> and has been writing to her as him for six years.
    ends:
      - at: settlement
        text: Blind <mother> has had a letter and a coin from her soldier son every month for six years. She has <due.left> to live, and offers <coins 72>, all of it, to have the writer fetched. She secretly knows that her son is dead. The letters come from <two.landmark>, <two.way>.
      - at: wild
        name: Letter writer's hut
        seen: A man in the coat of a defeated army sits at a plank desk, copying someone else's handwriting.
        text: <writer> killed a boy in the war, found an unfinished letter to <mother> of <one>, and finished it. He will go to her, if coached in the accent. She has always known, and means to leave him the house.
        says: A foreigner <here.way>, at <here.landmark>, keeps asking what a local lad would call his mother.
        fact: True. <writer> writes to <mother> as her dead son.
    outcomes:
      - {when: The letter writer goes to her, now: '<mother> died at <one> holding the hand of <writer>, and called him by his own name. He has left <two.landmark> for her house, and writes letters for anyone.', effects: {kill: <mother>}}
      - {when: She is brought one more letter instead, now: '<mother> of <one> has died, saying to tell him that she knew. Her house stands locked. <writer> still writes each month, at <two.landmark>, and has nowhere to send it.', effects: {kill: <mother>}}
    deadline: {days: 14, now: '<mother> died at <one> with her face to the door. Her will leaves the house to "the man who writes". <writer>, at <two.landmark>, has not heard.', news: A blind woman of <one.name> has left her house to a stranger., effects: {kill: <mother>}}
  - name: The rain debt
    tone: wondrous
    cast: {witch: person}
    summary: <one> never paid <witch> for ending a drought, so <witch.he> keeps its rain tethered near <two.landmark>.
    ends:
      - at: settlement
        text: No rain or snow has fallen on the common field for two years, though it falls all round, and the soil is dust. <one.ruler> offers <coins 140> to deal with <witch> of <two.landmark>, <two.way>, but does not say that the witch was cheated of a fee.
      - at: wild
        name: Tethered cloud
        seen: A small black cloud strains at a rope, thirty feet above a very wet cottage.
        text: <witch> is holding the rain owed to the common field of <one> until paid <price 60> and thanked in public. Led home, the cloud empties gently. If the rope is cut, two years' rain arrives there in an hour.
        says: Somebody <here.way>, by <here.landmark>, has roped a cloud, out of pure spite.
        fact: Not spite. <witch> holds it against a debt owed by <one>.
    outcomes:
      - {when: 'The debt is paid, with thanks', now: 'It rained softly for a month on <one>, and seeds came up that nobody living had sown. <witch>, at <two.landmark>, will lend the party a small cloud.'}
      - {when: The rope is cut, now: 'The common field of <one> is a lake, with the soil at the bottom. <witch>, at <two.landmark>, is still unpaid, and means to take its wind next.', effects: {dear: <one>}}
  - name: The lamp for the lost
    tone: wondrous
    cast: {elder: person she kin, lost: person he kin}
    summary: <elder> of <one> has lit a lamp for thirty years for her husband <lost>, who is caught in a single night near <two.landmark> and thinks he is an hour late.
    ends:
      - at: settlement
        text: <elder> has lit a lamp on her roof every night since her husband <lost> went to <two.landmark>, <two.way>, thirty years ago. She can no longer climb to it, and offers <coins 80> to have its flame carried there, just once.
      - at: wild
        name: Patch of night
        seen: A ring of ground twenty yards across is dark even at noon. A young man walks round inside it, looking for the path.
        text: <lost> thinks that he is an hour late home to <one>. Only a flame from his wife's lamp shows the way out, and he ages thirty years on leaving. Anyone who enters without it loses 1d6 days.
        says: There's a spot <here.way>, by <here.landmark>, where it's never morning. Somebody in there keeps calling that he's nearly home.
        fact: True. It is <lost>, missing from <one> for thirty years.
    outcomes:
      - {when: The flame is carried to him, now: '<lost> came home to <one> grey, and his wife knew him at once. He and <elder> have given the party the lamp, whose flame leans towards home.'}
      - {when: 'She is carried there, and goes in', now: 'The lamp at <one> is dark. In the patch of night at <two.landmark>, <lost> and <elder> walk arm in arm, both young, and in no hurry.'}
  - name: The plague that wasn't
    tone: grim
    cast: {doctor: person, exile: person}
    summary: <doctor> of <one> paints people with false plague spots to get their houses, and the victims wait to die near <two.landmark>.
    ends:
      - at: settlement
        text: Five people have woken with purple spots and been sent to <two.landmark>, <two.way>. A physician, <doctor>, has taken charge of their houses. The spots are dye, and it stains the physician's nails. A daughter offers <coins 50> to anyone who dares carry her father a blanket.
      - at: wild
        name: Pest camp
        where: [open, wooded, high, desert, oasis]
        seen: Four spotted people sit behind a warning rope, beside five graves that they have dug. One is filled.
        text: <exile> and the rest were sent from <one> by <doctor>, who supplies a purple ointment and forbids washing. The ointment is the spots. One has already hanged himself to spare the rest. Shown the truth, they want the physician brought out to them.
        says: Keep clear of <here.landmark>, <here.way>. It's the purple plague. They've been dying since last year.
        fact: False. The spots are dye, applied by <doctor> of <one>.
    outcomes:
      - {when: The exiles are shown the truth, now: 'The four have washed, and gone home to <one>. They took <doctor> out to <two.landmark> first, and a second grave there is filled. Their houses are open to the party.', effects: {kill: <doctor>}}
      - {when: The physician is made to announce a cure, now: 'The four are back from <two.landmark>, and bless <doctor>, who is famous in <one>. The party has one pot of the ointment, and a hold on a dangerous person.'}
  - name: The last juror
    tone: plain
    cast: {juror: person, prisoner: person}
    summary: A trial at <one> has been stalled for three years because the juror <juror>, who did the killing, is hiding near <two.landmark>.
    ends:
      - at: settlement
        text: <prisoner> has lain three years in the lock-up, because a juror fled before the verdict and no other may be sworn. The family offers <coins 130> for <juror>, lately seen at <two.landmark>, <two.way>.
      - at: wild
        name: Penitent's pillar
        seen: Someone lives on top of a ten-foot heap of stones, and adds one every day.
        text: <juror> killed a man with a cart, and was then put on the jury that tried <prisoner> for it at <one>. Unable to convict or confess, <juror.he> fled. <juror.first> will come if the party first asks the dead man's mother what she wants.
        says: The hermit <here.way>, at <here.landmark>, is so holy as never to sleep under a roof.
        fact: It is guilt. <juror> fled from a jury in <one>.
    outcomes:
      - {when: The juror confesses, now: '<prisoner> is free. <juror> has left the heap at <two.landmark>, and works the dead man''s fields at <one>, which is what his mother asked.'}
      - {when: 'The juror votes to acquit, and says no more', now: '<prisoner> is free in <one>, and still half suspected. <juror> is back at <two.landmark>, adding two stones a day.'}
  - name: The missing day
    tone: grim
    cast: {clockmaker: person}
    summary: <clockmaker> stole market day from <one> and lives in it over and over near <two.landmark>, because it was the last day that <clockmaker.his> daughter was alive.
    ends:
      - at: settlement
        text: The week here has six days. Everyone sleeps through what used to be market day, guests included. <one.ruler> offers <coins 200>. <clockmaker> stole the day, on burying a daughter, and wheeled it off in a tall clock towards <two.landmark>, <two.way>.
      - at: wild
        name: Endless market day
        seen: For ten yards round a tall clock it is a sunny morning, with a noise of stalls. A girl is skipping.
        text: <clockmaker> has stolen market day from <one>, because it was the last day of a daughter's life. The girl lives only inside it. Stopping the pendulum returns the day and ends her. She knows, is very tired, and asks visitors to do it.
        says: It's always market day at one spot <here.way>, by <here.landmark>. You can hear the stalls, and one child.
        fact: True. The day was stolen from <one>.
    outcomes:
      - {when: The pendulum is stopped, now: '<one> has seven days again, and its market. <clockmaker> sits by a stopped clock at <two.landmark>, holding a skipping rope, and will know the party anywhere.'}
      - {when: <clockmaker> is persuaded to let her go, now: '<clockmaker> stopped the clock at <two.landmark>, and has come home to <one>. The clock has one hour left in it, which the party may live twice.'}
  - name: The god on strike
    tone: wry
    cast: {priest: person}
    summary: The small god of <one> has walked out over its offerings and is sulking near <two.landmark>, while <priest> does its voice.
    ends:
      - at: settlement
        text: Milk sours and every dropped thing breaks. <priest> confides that the little household god in the shrine is a painted churn; the real one walked off towards <two.landmark>, <two.way>. There is <coins 100> in the roof fund.
      - at: wild
        name: Sulking idol
        seen: A wooden god two feet high sits with its back to the view. Nothing within ten yards is broken, not even a twig.
        text: It kept accidents from <one> for three centuries, and got turnips. It wants butter weekly, a hat, and an apology from <one.ruler>. Whoever carries it willingly has <term advantage> on saves; carried unwillingly, it gives <term disadvantage>.
        says: I fell on my head <here.way>, near <here.landmark>, with a basket of eggs, and never cracked one. Then a log told me to go away.
        fact: True. It is the runaway god of <one>.
    outcomes:
      - {when: The god's terms are met, now: 'The god is back in <one>, buttered, in a hat. Nothing breaks there, including eggs. <priest> has given the party the churn, which has picked up a little holiness.'}
      - {when: The god goes with the party, now: '<one> eats off wooden plates, and <priest> still does the voice. The god has left <two.landmark> in the party''s baggage, and works on days when it has had butter.'}
  - name: The borrowed skin
    tone: grim
    cast: {breeder: person, hunter: person she}
    summary: The great hound of <breeder> at <one> is the hunter <hunter>, whose own skin is being kept supple by her son near <two.landmark>.
    ends:
      - at: settlement
        text: <breeder> trapped a huge grey hound, and fights it for wagers. It is a woman who changes shape, and has scratched a picture of <two.landmark>, <two.way>, on its kennel floor. <breeder.first> will not sell under <price 200>, and sleeps by the chain.
      - at: wild
        name: Boy's tent
        seen: A thin boy rubs grease into something long and pale, and hides it when he sees you.
        text: The boy is tending the skin of his mother, <hunter>, who took it off to hunt as a hound and was trapped near <one>. It will crack past mending <due>. Restored, she gives the hound's pelt, which changes its wearer for one night a month.
        says: A boy camps alone <here.way>, at <here.landmark>. He'll trade anything for lard, and he asks everyone about dogs.
        fact: True. His mother is chained up in <one>, in a hound's shape.
    outcomes:
      - {when: The hound is brought to her skin, now: '<hunter> and her son hunt from <two.landmark>, and will track anything for the party. <breeder> of <one> has an empty chain, and no longer goes out after dark.'}
    deadline: {days: 12, now: 'The skin has cracked, and the boy has buried it at <two.landmark>. <hunter> is a hound for good. She has killed <breeder> at <one>, and runs wild with the boy.', news: The great fighting hound of <one.name> has killed its keeper and got away., effects: {kill: <breeder>}}
  - name: The fire that follows
    tone: wondrous
    cast: {smith: person, girl: person she}
    summary: <girl> was driven from <one> for starting fires that are really the work of a hearth spirit in love with her, and lives with it near <two.landmark>.
    ends:
      - at: settlement
        text: Every fire here has burned low since <girl> was stoned out of the place as a fire-raiser, for the hearth spirit went with her. No bread has risen since. <smith>, who threw first, offers <coins 120> to bring her back from <two.landmark>, <two.way>.
      - at: wild
        name: Scorched camp
        seen: A young woman with a scarred brow sits on bare rock. Her campfire has no fuel, and leans against her like a dog.
        text: The hearth spirit of <one> followed <girl> into exile. It burns the roof of anyone who frightens her. She will return for a stone house, and to hear <smith> admit to throwing the first stone.
        says: There's a girl <here.way>, by <here.landmark>, whose fire walks behind her. She's a witch.
        fact: She is no witch. It is the fire that <one> has lost.
    outcomes:
      - {when: 'She is asked home, and the wrong owned', now: '<girl> has a stone house in <one>, and the bread rises. <smith> cuts her wood. Any fire lit from hers burns in rain, and will not harm the party.'}
      - {when: She and the fire stay away, now: '<one> eats flat bread by dim hearths. <girl> keeps a house for travellers at <two.landmark>, where nobody has ever been cold or robbed.'}

  - name: Two bridegrooms
    tone: grim
    cast: {bride: person she, groom: person he}
    summary: The bridegroom of <bride> at <one> is a double that climbed out of the pool near <two.landmark>, where the real <groom> is trapped as a reflection.
    ends:
      - at: settlement
        text: <bride> marries <groom> <due>. Since he went to <two.landmark>, <two.way>, he has been left-handed and gentle, and her bruises have healed. He is really the man's reflection, come out of a pool. She suspects something, and will pay <coins 70> for the truth.
      - at: wild
        name: Still basin
        seen: A stone basin holds black water. It reflects a furious young man who is not there.
        text: <groom> mouths that his reflection has gone to <one> to take his bride and her money. They change back if both touch the water. Anyone gazing long must <save wis> or be swapped too.
        says: Don't look in the water at <here.landmark>, <here.way>. There's already somebody in it.
        fact: True. It is <groom> of <one>.
    outcomes:
      - {when: 'The bride is told, and keeps the double', now: '<bride> is married at <one>, and happy. The basin at <two.landmark> has a lid on it. <groom> is still underneath, and offers anything to whoever lifts it.'}
      - {when: The two are changed back, now: '<groom> is home at <one>, and right-handed. <bride> has fled to <two.landmark>, where she sits by the water. He is asking the party where she went.'}
    deadline: {days: 7, now: '<bride> has married the double at <one>, and does not ask. <groom> has drawn a traveller into the basin at <two.landmark>, and is on his way home in that body.', news: There has been a wedding at <one.name>. The bride has never looked so well.}
  - name: The feud's first cause
    tone: plain
    cast: {herd: person she}
    summary: <one> and <two> are arming over a boy whom each thinks the other killed, and who lies near <three.landmark>, where he fell by himself.
    ends:
      - at: settlement
        text: A boy went courting in <two>, and never came home. Spears are being made. His aunt, <herd>, offers <coins 100> for the truth first; he used to take a short cut by <three.landmark>, <three.way>.
      - at: settlement
        text: People here believe that a boy from <one> was murdered by his own kin for courting a local girl, and will raid them <due>. The girl waited for him that night at <three.landmark>, and heard one shout.
      - at: wild
        name: Hidden shaft
        where: [open, wooded, high, desert]
        seen: A bunch of dead flowers lies at the lip of a narrow hole.
        text: Thirty feet down is the body of a boy from <one>, with a broken leg. He lived long enough to scratch "My own fault" on his flask. Shown there and in <two>, it stops a war.
        says: My dog howls at a hole <here.way>, near <here.landmark>, and won't be called off.
        fact: True. The boy missing from <one> is at the bottom.
    outcomes:
      - {when: The flask is shown in both places, now: '<one> and <two> buried the boy together, and have capped the shaft at <three.landmark> with their spears. <herd> keeps the flask, and both places heed the party.'}
      - {when: Someone else is blamed, now: '<one> and <two> are allies, and hunt strangers together. The boy still lies at <three.landmark>. <herd> does not believe the story, and has begun to search.'}
    deadline: {days: 12, now: '<two> has raided <one>, and there are now five dead boys. <herd> still asks travellers to look for the first, near <three.landmark>.', news: There is open feud between <one.name> and <two.name>., effects: {close: <one>}}
  - name: The pedlar's blankets
    tone: grim
    cast: {man: person he, first: person she, second: person she}
    summary: <man> sold blankets from a grave pit near <three.landmark> in <one> and <two>, and their dead owners are taking the warmth of whoever sleeps under them.
    ends:
      - at: settlement
        text: The children of <first> wake colder each morning, under blankets that were robbed from graves, and can last <due.left>. Burning one only made it worse. She offers <coins 80> for the pedlar, who was bound for <two>, and spoke of a store at <three.landmark>.
      - at: settlement
        text: <second> found her father dead of cold in a warm room, under a new blanket. Four more were sold here, and five in <one>. She offers <coins 80> for the pedlar, who ran towards <three.landmark>.
      - at: wild
        name: Opened pit
        where: [open, wooded, high, desert, oasis]
        seen: Ten naked, dry corpses lie in a trench. A man sits shivering beside a huge fire.
        text: <man> stripped these dead and sold their blankets in <one> and <two>. The dead now draw the warmth from the buyers. He cannot get warm, and his fingers have gone black. Covering all ten again ends it. A cloak freely given will do for a lost blanket.
        says: There's a pedlar <here.way>, at <here.landmark>, burning all his stock, and there's frost in his beard.
        fact: True. <man> robbed the dead of their blankets.
    outcomes:
      - {when: All ten dead are covered, now: 'The pit at <three.landmark> is filled, and sleepers in <one> and <two> wake warm. <man> has no fingers, and begs. <first> and <second> keep beds for the party.'}
      - {when: The pedlar is handed over, now: '<man> was laid in the pit at <three.landmark>, across the others, and that has contented them. Nobody in <one> or <two> will buy cloth from a stranger.', effects: {kill: <man>}}
    deadline: {days: 8, now: 'The children of <first> did not wake, and <man> has frozen beside his fire at <three.landmark>. The blankets have been thrown out of <one> and <two>, and beggars have them.', news: Children have died of cold in their beds at <one.name>., effects: {kill: <man>}}
  - name: The saint's two skulls
    tone: wry
    cast: {dealer: person}
    summary: <one> and <two> each bought the skull of the same saint from <dealer>, and the saint is alive and annoyed near <three.landmark>.
    ends:
      - at: settlement
        text: The shrine here paid <coins 400> for the skull of a saint, and now <two> claims to have it too. <one.ruler> offers <coins 100> for proof. The saint's cell was at <three.landmark>, <three.way>.
      - at: settlement
        text: Pilgrims queue to see a saint's skull, sold to the shrine by <dealer>. It has a goat's teeth. <one> shows another. The sacristan pays <coins 70> to have the grave at <three.landmark> quietly checked.
      - at: wild
        name: Saint's cell
        where: [grassland, farmland, heath, scrub, savanna, wooded, hills, oasis]
        seen: A very old woman is hoeing beans round a tombstone with her own portrait on it.
        text: She let <dealer> announce her death, for the peace. Told that <one> and <two> are fighting over her skull, she asks to be carried to both to shout. She can cure one disease a week, and resents it.
        says: I saw the dead saint <here.way>, at <here.landmark>, in a vision. She told me to get off her beans.
        fact: It was no vision. She is alive, though <one> and <two> both show her skull.
    outcomes:
      - {when: The saint is carried round to shout, now: '<one> and <two> have been told what she thinks of them, and each shows the spot. Pilgrims trample her beans at <three.landmark>. She cures the party last.'}
      - {when: Both skulls are declared genuine, now: '<one> shows the saint''s skull, and <two> her skull as a young woman. She is left in peace at <three.landmark>, and saves her weekly cure for the party.'}
  - name: The three-legged map
    tone: wry
    cast: {keeper: person}
    summary: A robber cut the way to his hoard into a stool, whose seat is at <one> and whose legs are near <two.landmark>; together they lead to <three.landmark>.
    ends:
      - at: settlement
        text: <keeper> chops onions on the seat of a hanged robber's stool. It is carved with a map, unmarked, and the words "Ask my legs". The legs went to stake his grave at <two.landmark>, <two.way>.
      - at: wild
        name: Robber's grave
        where: [open, wooded, high, desert, oasis, wet]
        seen: Three turned stool legs have been hammered into a grave to keep its tenant down.
        text: Side by side they name <three.landmark>, and say "Bring the seat". The seat is in a kitchen in <one>. Unless other stakes are put in, the robber follows at night, and stands over whoever has his gold.
        says: They staked the old robber <here.way>, by <here.landmark>, with his own furniture. There's writing on it.
        fact: True. It names the place of his hoard.
      - at: wild
        name: Three-holed slab
        seen: A slab has three slanting holes in it, a foot apart.
        text: A robber's stool, assembled and set in the holes, turns it like a key. Beneath is <coins 450>. Scratched on the edge is "Seat at <one.name>, legs at <two.landmark>"; the legs are <two.way>. Breaking in takes three noisy days.
    outcomes:
      - {when: 'The hoard is lifted, and the grave staked again', now: 'The slab at <three.landmark> stands open. The robber is held down at <two.landmark> with tent pegs. <keeper> of <one> has a whole stool, and nothing to chop on.'}
      - {when: 'The hoard is lifted, and the grave left unstaked', now: 'The grave at <two.landmark> is empty, like the hole at <three.landmark>. The robber stands all night over whoever has his coins, which is now most of <one>.'}
  - name: The sleeping garrison
    tone: wondrous
    cast: {old: age, child: person}
    summary: A toy horn at <one> is waking the stone soldiers of <old> near <two.landmark>, a step at a time, and the call to dismiss them is carved near <three.landmark>.
    ends:
      - at: settlement
        text: Little <child> found a green bronze horn at <two.landmark>, <two.way>, and blows it daily. It calls sixty stone soldiers, who come a little nearer each time. <one.ruler> offers <coins 120> to have them stopped; hiding the horn only made them hurry.
      - at: wild
        name: Stone column
        seen: Sixty stone soldiers stand in marching order, at the end of sixty fresh grooves.
        text: They served <old>, and are answering a horn blown in <one>. They will arrive and sack it <due>, and weapons do not mark them. One has turned his head to look back at <three.landmark>, where their bugler fell out.
        says: The statues <here.way>, by <here.landmark>, have moved. It's the frost that does it, they say.
        fact: It is not frost. They are marching on <one>.
      - at: wild
        name: Stone bugler
        seen: A stone boy sits with one boot off and an empty hand at his lips. Rows of notes are cut on his satchel.
        text: One tune is headed "Dismiss". Played on his horn, now a toy in <one>, it halts his company at <two.landmark> for good. They ground their arms and drop their pay, <coins 240>.
    outcomes:
      - {when: The dismissal is played, now: 'Sixty stone soldiers stand at rest near <two.landmark>, and their bugler has joined them. <child> of <one> keeps the horn, and can still call them out once.'}
      - {when: The horn is blown somewhere else, now: 'The stone column has wheeled away from <one>, and grinds on from <two.landmark> after the horn. Whatever place it last sounded in will one day be sacked.'}
    deadline: {days: 30, now: 'The stone soldiers of <old> walked through <one>, wall by wall, and stand in ranks round <child>, awaiting orders. Their bugler still sits at <three.landmark>.', news: 'Statues have marched into <one.name>, and thrown down half of it.', effects: {dear: <one>}}
  - name: The exchanged prisoners
    tone: plain
    cast: {pledge: person, other: person}
    summary: <one> and <two> swapped child hostages twenty years ago, and both have run off together to <three.landmark>, each settlement believing the other has broken the peace.
    ends:
      - at: settlement
        text: <pledge>, held here since childhood as a pledge of peace with <two>, has vanished. <one.ruler> offers <coins 150> for a quiet recovery before the yearly inspection. A sketch of <three.landmark>, <three.way>, was under the mattress.
      - at: settlement
        text: A frightened servant is impersonating <other>, the hostage sent here by <one>. <two.ruler> offers <coins 150> for the real one, who bought two blankets and asked the way to <three.landmark>.
      - at: wild
        name: Half-built cabin
        where: [open, wooded, hills, oasis]
        seen: Two well-spoken young people are building a house with blistered hands.
        text: <pledge> and <other> were hostages for the peace between <one> and <two>, and met once a year at the boundary. They will not go back apart. A wedding would serve as a treaty, if someone dared propose it to both rulers.
        says: There's a couple <here.way>, near <here.landmark>, living rough in good clothes. They hid their faces from me.
        fact: True. They are the missing hostages of <one> and <two>.
    outcomes:
      - {when: The wedding is made the treaty, now: '<pledge> and <other> are married, and hold the boundary at <three.landmark> for both <one> and <two>. No more children are exchanged. The party stood witness, and has a room.'}
      - {when: The hostages are taken back, now: '<pledge> is under lock in <one>, and <other> in <two>. The peace holds. The cabin at <three.landmark> has no roof, and each begs travellers to carry a letter.'}
  - name: The dog that stayed
    tone: plain
    cast: {dead: person he, wife: person she}
    summary: <dead> walks each night from his grave near <one.landmark> towards <two.landmark>, where his dog is still waiting as he told it to.
    ends:
      - at: wild
        name: Restless grave
        where: [open, wooded, high, desert, oasis, wet]
        seen: A grave stands open by day, with a corpse lying in it. Its boots are muddy, and it holds a leash.
        text: <dead> sets out every dusk for <two.landmark>, <two.way>, where he left his dog, and is always turned back by dawn. He can say only "Stay". Carried there, or brought the dog, he rests, and gives up the <coins 110> in his belt.
        says: A dead man passes our fold every night, whistling. He comes from <here.landmark>, <here.way>.
        fact: True. <dead> is trying to get back to his dog.
      - at: wild
        name: Waiting dog
        seen: A grey hound, all ribs, sits beside a pack. Old crusts lie round it.
        text: It was told to stay by <dead>, who went on to <one.landmark>, as a note on the pack says, and died there. It moves only for him or his leash. Once he is at rest, it serves the party and barks at any ambush.
        says: There's a dog <here.way>, at <here.landmark>, that's sat in one place since last year. We throw it crusts.
        fact: True. Its master is dead, and still trying to return.
    outcomes:
      - {when: The dog and its master are brought together, now: '<dead> lies quiet, and the grass is growing at <one.landmark> and <two.landmark>. The grey hound goes with the party, and keeps their watch at night.'}
      - {when: The dead man is destroyed, now: 'The grave at <one.landmark> is shut for good. The hound still sits at <two.landmark>, and will move for the leash, but looks behind it all the way.'}
  - name: The undelivered pardon
    tone: plain
    cast: {courier: person, thief: person}
    summary: A miller of <one> is to hang for a murder that <thief> has confessed to in <two>; the courier <courier> lies near <three.landmark> with the confession, lamed by the killer's brother.
    ends:
      - at: settlement
        text: A miller hangs <due> for killing a pedlar. Someone in <two> is said to have confessed, but no paper has come. <one.ruler> offers <coins 100> for it. Couriers come by way of <three.landmark>, <three.way>.
      - at: settlement
        text: <thief> confessed to a pedlar's murder at <two.inn>, signed it, and died. The paper was sent to <one>, where a miller is to hang. The family's eldest son followed the courier towards <three.landmark> with a bow, to spare the family name.
      - at: wild
        name: Courier's ditch
        seen: A dead horse lies with an arrow in it. Someone behind it raises a knife in a shaking hand.
        text: <courier> has a broken thigh, and the confession from <two> that would save a miller in <one>. The killer's brother waits a bowshot off for thirst to finish it. He offers <coins 150> for the paper, and will not fight a group.
        says: Crows have been gathering <here.way>, by <here.landmark>, for days, but they won't land. Something there's not dead yet.
        fact: True. It is <courier>, with a paper that <one> is waiting for.
    outcomes:
      - {when: The confession is delivered, now: 'The miller of <one> is free, and grinds for the party for nothing. <courier> is mending there. The family of <thief> has been hounded out of <two>, and the eldest son has his bow.'}
      - {when: The paper is sold to the brother, now: 'The miller was hanged at <one>, and <thief> has a decent grave at <two>. The miller''s daughter is asking who passed <three.landmark> that week.'}
    deadline: {days: 8, now: 'The miller has been hanged at <one>. <courier> lies dead at <three.landmark>, beside a little heap of paper ash. Three people in <two> heard the confession, and are afraid.', news: They have hanged the miller of <one.name>., effects: {kill: <courier>}}
  - name: The river's bride
    tone: wondrous
    cast: {bride: person she kin, father: person he kin}
    summary: <bride> of <one> was promised at birth to the water under the land, which is rising near <two.landmark> to fetch her. She would like to see it first.
    ends:
      - at: settlement
        text: Water wells up in every footprint that <bride> leaves. Her father, <father>, promised her to a spring at <two.landmark>, <two.way>, in a drought, and now keeps her in a loft. She wants someone to go and ask the spring what her life would be.
      - at: wild
        name: Standing water
        seen: A column of clear water, nine feet tall, stands on dry ground. Small blind fish turn in it, and a garland goes round and round.
        text: It has waited twenty years for <bride> of <one>, and would wait a thousand. Its brides do not drown; they see every cavern under the world, and come home after a century. If she refuses to its face, it goes, and the wells drop by half.
        says: A drowned man stands <here.way>, by <here.landmark>, with flowers in him.
        fact: It was never a man. It is a spring, waiting for <bride>.
    outcomes:
      - {when: She goes with the water, now: '<bride> has gone under the world, from <two.landmark>. The wells of <one> brim, and her voice comes up them with news of caverns. <father> sits and listens.'}
      - {when: She refuses it to its face, now: 'The water has sunk at <two.landmark>, and left a garland. The wells of <one> are half dry. <bride> can still feel water underfoot, and would travel with the party.'}
  - name: The leader of the geese
    tone: wondrous
    cast: {fowler: person}
    summary: The bird that leads the seasons is mending in a loft at <one>, and its flock is circling over <two.landmark>, where the year has stopped.
    ends:
      - at: settlement
        text: <fowler> shot a white goose as big as a pony, and has nursed it in secret ever since. Frost and blossom come and go in the loft as it breathes. It is fit to travel but not to fly, and strains towards <two.landmark>, <two.way>.
      - at: wild
        name: Wheel of geese
        seen: Ten thousand geese circle overhead without landing. Under them a falling leaf hangs in the air.
        text: These geese bring the seasons, and cannot go on without their leader, who lies wounded in a loft in <one>. The stillness spreads a yard a day, and a night inside it is a week outside. Carried here and thrown into the air, she flies. She drops one feather, whose holder may choose the weather once a year.
        says: There's easy fowling <here.way>, at <here.landmark>. My cousin went a month ago, and has not come back.
        fact: Time runs slow there. He has been four nights, by his own count.
    outcomes:
      - {when: The goose is thrown up among her flock, now: 'The geese have gone on from <two.landmark>, and the leaf has landed. <fowler> of <one> has burnt the bow, and knows a week early when each season will turn.'}
      - {when: 'The goose is killed, and another leads', now: 'A young bird has led the flock away from <two.landmark>, and does not know the way. <one> has snow on its blossom. <fowler> has a cloak that is always spring inside.'}
  - name: The tithe of the lame
    tone: grim
    cast: {carter: person, mother: person she}
    summary: <one> sends its helpless to an almshouse near <two.landmark>. There is no almshouse, and everyone but <mother> has guessed.
    ends:
      - at: settlement
        text: There are no beggars, cripples or very old people here. <carter> drives them to an almshouse at <two.landmark>, <two.way>, at the common expense. In truth they are left there to die. <mother> has knitted a shawl for her father, and cannot find anyone willing to take it to him.
      - at: wild
        name: Turning place
        seen: Wheel ruts come this far, make a loop, and go back. Crutches have been lashed together into a sort of roof.
        text: <carter> of <one> sets people down here with one loaf, and says that someone will be along. Three are alive, among thirty dead. One is the father of <mother>. He begs the party to tell her that he is well cared for.
        says: They've a fine almshouse <here.way>, by <here.landmark>. Nobody's ever wanted to come home.
        fact: False. They are left in the open.
    outcomes:
      - {when: 'The three are brought home, and the truth told', now: 'The father of <mother> sits in his shawl in the square at <one>, where everyone must pass him. <carter> has been sent to bury the thirty at <two.landmark>.'}
      - {when: She is told that he is well cared for, now: '<mother> of <one> is content, and knitting another shawl. <carter> still drives to <two.landmark>, and knows that the party will say nothing.'}
