threads:
  - name: The lost dreamer
    tone: wondrous
    cast: {sleeper: person}
    summary: <sleeper> of <one> cannot wake because <sleeper.his> dreaming self has got lost in <two>.
    ends:
      - at: settlement
        text: <sleeper> has slept for five months, muttering about stairs, and is wasting away. The family offers <coins 170>. Lately <sleeper.he> said, quite clearly, that <sleeper.he> was lost in <two>, with one candle. <sleeper.first> will die when it goes out, <due>.
      - at: dungeon
        text: A faint figure in a nightshirt crouches over a candle end. It is the dream of <sleeper>, asleep in <one>. It follows any light home, passes through doors to look, and screams if it sees a monster.
        says: Delvers say there's someone in a nightshirt wandering that place <here.way>, asking if it's morning.
        fact: True. It is the dreaming self of <sleeper> of <one>.
    outcomes:
      - {when: The dream is led home, now: '<sleeper> is awake at <one>, and can draw one floor of <two> from memory. Once, in sleep, <sleeper.he> will look behind a door there that the party names.'}
    deadline: {days: 12, now: 'The candle is out, and <sleeper> has died at <one> without waking. Something in a nightshirt goes about <two> in the dark, and runs at any light.', news: The long sleeper of <one.name> has died., effects: {kill: <sleeper>}}
  - name: The founder's lease
    tone: plain
    cast: {old: age, agent: person}
    summary: <agent> is evicting all <one> under an old lease, whose other half, in <two>, shows that the rent was paid for ever.
    ends:
      - at: settlement
        text: <agent> holds half a bronze lease, and by it will evict everyone <due>. The founder took the other half into <two>, and died there. It shows that the rent was paid for ever. <one.ruler> offers <coins 250> for it.
      - at: dungeon
        text: A skeleton in a chain of office clutches half a bronze tablet, cut zigzag. It proves that <one> owes no rent, for ever. <agent>, who is evicting its people, would give <coins 400> to melt it.
        says: There's a deed to a whole settlement lying in that place <here.way>, with a dead hand on it.
        fact: True. It would save <one> from <agent>.
    outcomes:
      - {when: The founder's half is brought home, now: 'The whole lease is set in a wall at <one>, and the founder is buried under it. The party may build there rent free. <agent> has gone, with other old deeds.'}
      - {when: The tablet is sold to be melted, now: '<agent> owns <one>, and has put in a steward. Those who stayed pay a crushing rent, and know who went into <two>.', effects: {depose: <one>}}
    deadline: {days: 30, now: '<agent> has turned out the ruler of <one>, and everyone who could not pay. They camp by the way, and still talk of the tablet in <two>.', news: The people of <one.name> have been put out of their houses., effects: {depose: <one>}}
  - name: The returned spoon
    tone: grim
    cast: {delver: person}
    summary: <delver> of <one> is cursed for taking a spoon from a table laid for the dead in <two>, and it must be put back.
    ends:
      - at: settlement
        text: All that <delver> eats turns to dust, since <delver.he> took a silver spoon from a table laid for the dead in <two>. Too weak to walk, <delver.he> offers <coins 140> to have it put back, and has <due.left> to live.
      - at: dungeon
        text: Six dry corpses sit at a table, and cannot eat, for one has no spoon. They have written the thief's name, "<delver>, <one.name>", in the dust. Given the spoon, they eat, crumble, and leave silver worth <coins 200>, now harmless.
        says: There's a dinner laid in that place <here.way>, all in silver. Take so much as a spoon and you'll starve at a full table.
        fact: True. <delver> of <one> is starving for it.
    outcomes:
      - {when: The spoon is put back, now: 'The six in <two> have dined, and are dust. <delver> of <one> is eating again, and will tell the party all that <delver.he> saw below.'}
    deadline: {days: 14, now: '<delver> has starved at <one>, and the body is gone from its bed. There are seven at the table in <two>, and an eighth place has been laid.', news: 'Someone has starved to death at <one.name>, with a full larder.', effects: {kill: <delver>}}
  - name: The one who was left
    tone: grim
    cast: {host: person, left: person}
    summary: <host> of <one> grew rich by shutting <left> in <two>, who is still there, turned to stone from the waist down.
    ends:
      - at: settlement
        text: <host> came out of <two> rich and alone, and has not slept well since. <host.first> offers <coins 120> to have a bottle of good wine left beside a certain statue there. The statue is a betrayed partner, half stone and still alive. The wine is poisoned.
      - at: dungeon
        text: <left> stands here, stone below the waist, alive on drips and beetles. A partner, <host>, took the gold and went to <one>. <left.first> knows who passes this room, and tells all to anyone who promises to carry <left.him> out.
        says: There's a statue in that place <here.way> that weeps and begs. It's a lure.
        fact: It is no lure. <left> was abandoned there by <host> of <one>.
    outcomes:
      - {when: The abandoned partner is carted out, now: '<left> has been set up in <one>, facing the door of <host>, who no longer goes out. <left.first> tells the party all that passed in <two>, year by year.'}
      - {when: The wine is delivered, now: '<left> stands dead in <two>, with the bottle in one hand. <host> of <one> sleeps no better, and now means to poison the party, who know too much.', effects: {kill: <left>}}
  - name: The other end of the cupboard
    tone: wry
    cast: {cook: person}
    summary: A cupboard at <one> shares its inside with one in <two>, where the lost delver who has been living on its contents is too afraid to leave.
    ends:
      - at: settlement
        text: Food vanishes from a locked cupboard at <one.inn>, and old coins appear in its place. Now there is a note, asking for mustard and rescue from <two>. The cook, <cook>, offers <coins 60>, and is half in love.
      - at: dungeon
        text: A stout delver has been barricaded in a corner for a year, beside a cupboard that shares its shelves with one in <one>. Nothing alive passes through. He gives the cupboard, <term heavy>, to whoever leads him out.
        says: I went a little way into that place <here.way>, and I swear I smelt fresh mutton pie.
        fact: True. It comes from <one>, through a cupboard.
    outcomes:
      - {when: The delver is led out, now: 'The delver has left <two> and married <cook>, at <one>. Whatever is put in the inn''s cupboard turns up in the party''s, usually with a note about returning dishes.'}
      - {when: 'He is sent the mustard, and left', now: 'The delver stays in <two>, and is now too stout for the door. He and <cook> of <one> correspond daily, and will pass the party''s supplies through.'}
  - name: The name in the wall
    tone: grim
    cast: {old: age}
    summary: The names of the people of <one> are being cut, one a week, by a chisel in <two>, and each dies when the name is finished.
    ends:
      - at: settlement
        text: Three people have died here, a week apart, from the eldest down. Each first heard tapping from <two>, where a dead mason's chisel is cutting their names. <one.ruler> offers <coins 300>, and is the next but two, with <due.left> to live.
      - at: dungeon
        text: A dead mason's chisel hangs in the air, never told to stop. It is cutting a memorial to the people of <one> at a name a week. Each dies when the name is finished. Seizing it takes <check str>; cutting the mason's own name, which is on his mallet, stops it for good.
        says: There's a tapping in that place <here.way> that never stops. My brother saw what it was writing, and hasn't spoken since.
        fact: True. It is killing the people of <one> in order.
    outcomes:
      - {when: The mason's name is cut, now: 'The chisel lies still in <two>, beside a name half finished. The bearer of that name, in <one>, is numb down one side, and can hear when anyone is about to die.'}
      - {when: The chisel is seized and carried off, now: 'The deaths at <one> have stopped. The chisel strains in its wrappings, and if it gets loose will start on the names of those nearest.'}
    deadline: {days: 21, now: 'The chisel in <two> has finished three more names, the ruler''s among them. The old are leaving <one>, and parents have stopped naming their children.', news: 'People are dying at <one.name> in order of age, and the ruler has gone with them.', effects: {kill: <one.ruler>}}
  - name: The pawned courage
    tone: wry
    cast: {captain: person}
    summary: <captain> of <one> left <captain.his> courage in a jar in <two>, as the price of getting out.
    ends:
      - at: settlement
        text: <captain>, once the terror of every raider, now lives under a table. <captain.first> paid <captain.his> courage to a passing ghost in <two> to be shown the way out. The neighbours offer <coins 150> for it before the raiders hear.
      - at: dungeon
        text: A jar on a ledge growls and tries to pick fights. Its label reads "Courage of <captain>, <one.name>". Whoever drinks it instead is immune to fear, and must <save int> ever to retreat.
        says: You can get bravery in a jar, in that place <here.way>. Second-hand, but hardly used.
        fact: True. It belongs to <captain> of <one>.
    outcomes:
      - {when: The courage is given back, now: '<captain> is out from under the table, and has challenged most of <one>. The courage has been a long time in the jar, and will follow the party anywhere.'}
      - {when: Someone else drinks it, now: '<captain> still lives under the table at <one>, and gives excellent advice on not being killed. The ghost in <two> has noticed the gap on its ledge.'}
  - name: The midwife's fee
    tone: plain
    cast: {midwife: person she}
    summary: <midwife> of <one> was taken blindfold to a birth in <two>, and the orphan she delivered is still there, waiting for its godmother.
    ends:
      - at: settlement
        text: <midwife> was fetched blindfold to a birth last year, where the mother died and the father was not human. She has since worked out that it was in <two>, and offers her fee, <coins 130>, to know that the child is fed.
      - at: dungeon
        text: A horned toddler sleeps in a shield, nursed by a pair of empty gloves that are wearing out. Its blanket is marked "<midwife>, <one.name>". Nothing in this dungeon will strike first at whoever carries it.
        says: There's a baby crying in that place <here.way>. Everyone says it's a trick, so no one's looked.
        fact: It is a real baby. <midwife> of <one> would take it in.
    outcomes:
      - {when: The child is brought to the midwife, now: '<midwife> is raising a horned child at <one>. Its father''s kin leave gifts from <two> on her step, and she passes any weapons to the party.'}
      - {when: 'The child is left, with new gloves', now: 'The child thrives in <two>, and is walking. <midwife> of <one> sends a basket monthly, and nothing there strikes first at whoever carries it.'}
  - name: The oracle's eye
    tone: wondrous
    cast: {old: age}
    summary: The stone head near <one.landmark> sees only the dark of <two>, where its eye was taken, and will answer questions when it is brought back.
    ends:
      - at: wild
        name: Weeping head
        seen: A stone head ten feet high has one empty socket, from which water runs. It is whispering.
        text: It was the oracle of <old>. Its eye was taken into <two>, and for ninety years it has seen only a dead man's face. Made whole, it answers one question truly for each helper, and then tells one of them how they will die.
        says: The big head <here.way>, at <here.landmark>, says the same thing day and night. It says that it can see nothing but a dead face.
        fact: True. It wants its eye back from <two>.
      - at: dungeon
        text: A crystal eye as big as a bucket, <term heavy>, lies face to face with a dead robber, and turns to follow any light. It is worth <coins 350>. His sketch shows the stone head that it came from, at <one.landmark>.
    outcomes:
      - {when: The eye is put back, now: 'The head at <one.landmark> has stopped weeping, and watches the horizon. It answers one question a year, for anyone who will also hear how they die.'}
      - {when: The eye is sold, now: 'The head at <one.landmark> whispers all that its eye now sees, in a rich buyer''s private room. Listeners have begun to gather.'}
  - name: The long rope
    tone: wondrous
    cast: {holder: person, climber: person}
    summary: <holder>, near <one.landmark>, still holds an endless rope whose other end is tied round the dead <climber> in <two>.
    ends:
      - at: wild
        name: Rope holder
        seen: Someone gaunt and sunburnt is braced against a rock, paying out a thin cord that runs away over the horizon.
        text: <holder> promised not to let go, two years ago. The cord stretches without limit, and <climber> wore it into <two>. <climber.first> has died there. For certain news, <holder.first> gives up the cord.
        says: There's a madman <here.way>, by <here.landmark>, who has held one end of a string for two years.
        fact: <holder> is sane. The other end is in <two>.
      - at: dungeon
        text: A cord, fine as a hair and uncuttable, is tied round the skeleton of <climber>. It leads out by the shortest way, and on to <one.landmark>, where <holder> still holds it, and tugs every hour in hope of an answer.
    outcomes:
      - {when: The holder is given certain news, now: '<holder> has let go, and is learning to open that hand. A cairn at <one.landmark> bears the name of <climber>. The cord is the party''s, and has no end.'}
      - {when: The bones are brought out along the cord, now: '<holder> drew <climber> the last yards to <one.landmark>, and so kept the promise. <holder.first> will now hold a rope for the party, and nothing will break that grip.'}
  - name: The unrelieved standard
    tone: wondrous
    cast: {old: age}
    summary: A dead company of <old> musters each night near <one.landmark>, and cannot stand down until its standard is brought from <two>.
    ends:
      - at: wild
        name: Muster ground
        seen: Sixty pairs of footprints are worn into bare stone, in ranks, before an empty socket.
        text: At dusk sixty shades of <old> fill them, and stare towards <two>, where their standard was carried. Sleepers here must <save wis> or stand with them until dawn. Set in the socket, the standard frees them, and the slab lifts on <coins 380>.
        says: Don't camp <here.way>, at <here.landmark>. My uncle did, and we found him standing in line, with his hair gone white.
        fact: True. The dead there are waiting for a standard that lies in <two>.
      - at: dungeon
        text: A boy's skeleton is curled round a bronze standard. It whispers that he ran, and that the others are still waiting at <one.landmark>. It lets go only for someone who promises to say that he fell fighting.
    outcomes:
      - {when: The standard is set in its socket, now: 'The sixty have stood down, and grass grows in their footprints at <one.landmark>. The standard remains, and no dead thing comes within its shadow.'}
      - {when: The party carries the standard off, now: 'The ground at <one.landmark> is empty at dusk. Sixty shades of <old> form up instead wherever the standard is, and will charge once.'}
  - name: The wizard's heart
    tone: wry
    cast: {wizard: person he, gift: item}
    summary: <wizard>, near <one.landmark>, hid his heart in <two> so as never to die, and now cannot, though he badly needs to.
    ends:
      - at: wild
        name: Pinned magician
        seen: A head and one arm stick out from under a twenty-ton boulder. The arm waves.
        text: <wizard> has been here sixty years. He cannot die while his heart is in an egg, in a tin duck, in <two>. For breaking it in his sight he pays with <gift>, which is under the boulder, by his hand.
        says: There's a man under a rock <here.way>, by <here.landmark>. My gran used to take him soup.
        fact: True. <wizard> wants his heart fetched from <two>.
      - at: dungeon
        text: A tin duck in a niche has a pulse. Inside is an egg, inscribed "Heart of <wizard>. Reward at <one.landmark>". Squeezing it brings a tiny, far-off cry of "Yes, but bring it here first".
    outcomes:
      - {when: The egg is broken in his sight, now: '<wizard> is dead at last, and his arm has stopped waving at <one.landmark>. A woman still brings soup, and gives it to whoever is there.', effects: {kill: <wizard>}}
      - {when: The party keeps the heart, now: '<wizard> answers any question on magic at <one.landmark>, through his teeth. He is working on a spell that needs only one hand.'}
  - name: The will in the boot
    tone: plain
    cast: {delver: person, prize: valuable}
    summary: <delver> died in <one> after burying the takings of an earlier trip near <two.landmark>, under a trap.
    ends:
      - at: dungeon
        text: A dead delver named <delver> has a will in one boot. It leaves to the finder all that is under three white stones near <two.landmark>, <two.way>. A warning of a trap is lost in a bloodstain, all but the word "left".
        says: A delver who went into that place <here.way> had buried a fortune first, and kept the directions in one boot.
        fact: True. <delver> is dead inside, with the directions.
      - at: wild
        name: Three white stones
        where: [open, wooded, high, dry, oasis]
        seen: Three whitewashed stones lie in a row, with a dead crow beside the middle one.
        text: Lifting any but the left one first fires a buried crossbow, for <damage 1d6>. Beneath are <coins 180>, <prize>, and a note by <delver>, saying that <delver.he> has gone back for more to <one>.
    outcomes:
      - {when: The cache is lifted, now: 'There is a hole among three white stones at <two.landmark>. A sister of <delver> has seen it, and is on her way to <one> to look for a will.'}
      - {when: 'The cache is lifted, and the delver buried there', now: '<delver> has been carried from <one>, and lies under three white stones at <two.landmark>. The crossbow is set again, and the hole is a safe place for the party''s things.'}
  - name: The cook has the key
    tone: wry
    cast: {cook: person}
    summary: An expedition split up, and its strongbox lies in <two> while the key is among <one.who> of <one>.
    ends:
      - at: lair
        text: A chewed satchel holds a three-pronged key and the diary of <cook>, a cook. The last entry says that the others went into <two>, with the strongbox, and that <cook.he> is glad to be staying somewhere safe.
        says: That rich expedition left its cook and its keys camped <here.way>, by <here.landmark>. Right next to the den.
        fact: True. The key is at <one>, and the box in <two>.
      - at: dungeon
        text: A strongbox is spiked to the floor, with a three-pronged keyhole. It holds <coins 420> and a flask of acid that ruins half if it is forced. Chalked on the lid is "Cook has key. Camp is by <one.landmark>".
        says: There's a box in that place <here.way> that six parties have failed to open.
        fact: True. Its key is at <one>.
    outcomes:
      - {when: The box is opened with the key, now: 'The strongbox in <two> is empty, and makes a fine safe for whoever has the key. The expedition''s backers would like a word, and the diary of <cook>.'}
      - {when: The box is forced, now: 'There is a hole in the floor of <two>, where the acid went, with half a fortune fused round the rim. The key at <one> now opens nothing.'}
  - name: The calling stone
    tone: plain
    summary: <one.who> of <one> are held there by a humming stone, and its mate in <two> would let the bearer lead them anywhere.
    ends:
      - at: lair
        text: <one.who> are held here by the humming of half a black stone, too deep-set to move. An arrow cut in it points to <two>, above a picture of a crowd following a man who holds up the other half.
        says: Those brutes <here.way>, at <here.landmark>, are starving, and still won't leave. Something keeps them.
        fact: True. Half a stone does, and the other half is in <two>.
      - at: dungeon
        text: Half a black stone hums on a stand, pulling towards <one>. Carried there, it makes <one.who> follow the bearer peaceably at twenty paces for three days. Then it cracks, wherever they have got to.
    outcomes:
      - {when: The creatures are led away, now: 'The stone has cracked, and <one.who> have made a new den where it did. The half at <one> is silent, and the people near the new den are asking questions.', effects: {move: <one>}}
      - {when: The two halves are joined, now: 'The black stone at <one> is whole, and has stopped humming. <one.who> come and go freely, and stand aside for whoever joined it.'}
  - name: The poisoned spring
    tone: wry
    cast: {hermit: person, old: age}
    summary: A well at <one> is fouled by a leaking urn in <three>, and <hermit> near <two.landmark>, who has been blamed, has traced it.
    ends:
      - at: settlement
        text: One well has turned violet, and those who drink from it talk in their sleep in a dead language. People blame <hermit>, seen pouring things into holes at <two.landmark>, <two.way>. <one.ruler> offers <coins 160> to have it stopped.
      - at: wild
        name: Dowser's camp
        where: [open, wooded, high, desert, oasis]
        seen: Pots of dye stand beside a dozen boreholes. Their owner is stained to the shoulders and has a black eye.
        text: <hermit> has traced the violet water of <one> back to <three>, and was beaten for trying to say so. <hermit.first> lends a pot of pitch, and wants the apology in writing.
        says: That's the poisoner, <here.way> at <here.landmark>. Why else would anyone be that colour?
        fact: False. <hermit> has found the true source, in <three>.
      - at: dungeon
        text: A cracked urn drips a dissolved queen of <old> into a fissure. A voice in it complains of being drunk by people in <one>. Pitch or wax seals it, and she gives her rescuer the urn's gold lid, worth <coins 150>.
    outcomes:
      - {when: The urn is sealed, now: 'The well at <one> runs clear. <hermit> has the apology framed at <two.landmark>, and dowses for the party. The queen in <three> is a pint short, and has forgotten her middle years.'}
      - {when: The urn is carried out to the settlement, now: 'The queen of <old> stands on a shelf at <one>, corked, and gives her opinion of everything. She knows <three> as it was. <hermit> is still violet.'}
  - name: The scullery monarch
    tone: wondrous
    cast: {heir: person, nurse: person she}
    summary: <heir>, a drudge at <one>, is the last of a royal line; the old nurse <nurse> near <two.landmark> knows it, and the proof is in <three>.
    ends:
      - at: settlement
        text: Bees, cats and horses bow to <heir>, who scrubs pots at <one.inn> and does not know of being royal. <heir.first> offers <coins 25> to learn why. The woman who left the baby here lives at <two.landmark>, <two.way>.
      - at: wild
        name: Nurse's cottage
        where: [open, wooded, high, oasis, wet]
        seen: An old woman in the remains of court dress keeps a loaded crossbow in a cradle.
        text: <nurse> saved a royal infant from a massacre and left it at the inn in <one>. She hid the circlet in <three>. Crowned, <heir> could claim <coins 2000> held in trust abroad, and would attract assassins.
        says: The old woman <here.way>, by <here.landmark>, is mad, and thinks she lived in a palace.
        fact: She did. <nurse> nursed <heir>, now a drudge in <one>.
      - at: dungeon
        text: A circlet worth <coins 250> is wrapped in a baby's shawl behind a loose stone. It turns to ice on every head but one. A note says "Ask <nurse> at <two.landmark>".
    outcomes:
      - {when: The drudge is crowned, now: '<heir> holds a small court at <one>, to which the birds come. <nurse> tastes the food. The party is the royal guard, and the first assassin has set out.'}
      - {when: 'The drudge is told, and declines', now: '<heir> scrubs pots at <one>, unafraid, and will ask one favour of a beast for the party. <nurse> keeps the circlet at <two.landmark>, for the next generation.'}
  - name: The unfinished hanging
    tone: grim
    cast: {killer: person he, judge: person}
    summary: <killer> cannot die on the gibbet near <two.landmark> because he is innocent; the confession of the real murderer is in <three>, and <judge> of <one> suspects it.
    ends:
      - at: settlement
        text: <judge> hanged a man at <two.landmark>, <two.way>, three years ago, and he is still alive. <judge.first> offers <coins 180> to learn whether there was a mistake. There was. The chief witness did the murder, and has since gone treasure hunting in <three>.
      - at: wild
        name: Talking gibbet
        seen: A weathered man in an iron cage asks passers-by for water.
        text: <killer> swore that he would not die until cleared. He was condemned at <one> on the word of a partner, who then went into <three>. Cleared, he dies at once, with thanks.
        says: The hanged man <here.way>, at <here.landmark>, is a devil that only looks like him. Don't give it water.
        fact: False. <killer> is innocent, and cannot die.
      - at: dungeon
        text: A corpse with a crushed foot has covered a slate with a confession. He did the murder for which <killer> hangs at <two.landmark>, and begs the finder to tell <judge> of <one>.
    outcomes:
      - {when: The confession is read at the gibbet, now: '<killer> is dead, and buried with honour. <judge> has given up the bench at <one>, and sits by the empty cage at <two.landmark>, going through old cases.', effects: {kill: <killer>}}
      - {when: 'He is let out of the cage, uncleared', now: '<killer> has left <two.landmark>, and cannot die. He will face three dangers for the party, and then they must read out the confession and let him die.'}
  - name: The children's game
    tone: plain
    cast: {teacher: person, old: age}
    summary: A skipping rhyme at <one> preserves the way to open a coffer of <old> in <three>, and its lost last verse is cut near <two.landmark>.
    ends:
      - at: settlement
        text: Children here skip to "Moon, then fish, then pull the nose, down in <three.name> where nobody goes". <teacher> rightly thinks that it tells how to open a coffer there, and offers <coins 40> for the lost last line, once carved at <two.landmark>.
      - at: wild
        name: Rhyme stone
        seen: A stone shows four children in a row. Three are skipping and the fourth is lying flat.
        text: Under them is cut "Moon, fish, nose, and all fall down", with a picture of a coffer and the way to <three>. Children's initials from <one> cover the back. The last words are a warning to lie flat as the coffer opens.
        says: The stone <here.way>, by <here.landmark>, has the end of our skipping song on it.
        fact: True. It tells how to survive opening a coffer in <three>.
      - at: dungeon
        text: A stone coffer bears a moon, a fish and a face. Pressed in that order, it yields <coins 360>, and a blade sweeps the room at waist height for <damage 2d6>. Anyone lying flat is safe. A dead robber's notes say "Ask the children at <one.name>".
    outcomes:
      - {when: 'The coffer is opened, and everyone falls down', now: 'The coffer in <three> is empty, and its blade still works. <teacher> has put the last line back at <one>, and keeps a bed for the party.'}
      - {when: The blade strikes those who open it, now: 'The floor by the coffer in <three> has a new stain. The blade has reset. <teacher> of <one> has forbidden the children their rhyme.'}
  - name: The stolen years
    tone: grim
    cast: {youth: person, buyer: person}
    summary: <youth> of <one> was aged fifty years by an hourglass in <three>, and <buyer>, who got them, is being young near <two.landmark>.
    ends:
      - at: settlement
        text: <youth> is nineteen and looks seventy, after a day's work holding an hourglass for an aged stranger in <three>. The parents offer <coins 150>. The stranger, now young, has been seen at <two.landmark>.
      - at: wild
        name: Stolen youth
        seen: A glowing twenty-year-old in an old person's clothes is running in circles, weeping for joy.
        text: <buyer> took fifty years from <youth> of <one>, using the glass in <three>. <buyer.first> offers <coins 250> to have it smashed, which makes the bargain final, and can outrun anyone in armour.
        says: There's a youngster <here.way>, at <here.landmark>, who remembers my grandfather's wedding.
        fact: True. <buyer> stole fifty years from <youth>.
      - at: dungeon
        text: An hourglass is bolted to a pivot, with a name on each bulb. The empty one names <youth> of <one>. Turning it gives back the stolen years, and the turner must <save wis> or lose five.
    outcomes:
      - {when: The glass is turned, now: '<youth> is nineteen again at <one>, with an old person''s caution. <buyer> was found at <two.landmark>, dead of old age. The glass in <three> is ready for two more names.', effects: {kill: <buyer>}}
      - {when: The glass is smashed, now: '<buyer> has left <two.landmark>, with a whole life ahead. <youth> sits with the old people of <one>, nursed by two parents who know what the party did.'}
  - name: The architect's ghost
    tone: wry
    cast: {builder: person, old: age}
    summary: <builder> of <one> is possessed by an architect of <old>, who is building a tomb near <two.landmark> and will leave when his bones are fetched from <three>.
    ends:
      - at: settlement
        text: A roofer, <builder>, began talking of plinths, borrowed every chisel and went off to <two.landmark>, <two.way>. Roofs are leaking. The neighbours offer <coins 90>, and add that <builder.he> had been poking about in <three>.
      - at: wild
        name: Rising tomb
        where: [open, wooded, high, dry, oasis]
        seen: One exhausted labourer has nearly finished a perfect little temple.
        text: An architect of <old> is wearing <builder> of <one>. He was walled up in <three>, and wants a proper tomb. Bring his bones and he leaves, and gives the party his gold dividers, worth <coins 120>.
        says: Someone's putting up columns <here.way>, at <here.landmark>, and arguing about it in two voices.
        fact: True. <builder> of <one> is possessed.
      - at: dungeon
        text: A skeleton with a set square lies in a broken recess, beside a roofer's mallet from <one>. On the wall it has drawn its ideal tomb, sited at <two.landmark>. It has borrowed the roofer to build it.
    outcomes:
      - {when: The architect's bones are entombed, now: 'There is a perfect little temple at <two.landmark>, which is dry to sleep in. <builder> is back at <one>, and cannot mend a roof without adding a pediment.'}
      - {when: The architect is cast out, now: '<builder> is mending roofs at <one>. The temple at <two.landmark> lacks one column, and anyone who sleeps near it wakes holding a chisel.'}
  - name: The silent partner
    tone: wry
    cast: {trader: person}
    summary: <trader> of <one> sells relics that are left near <two.landmark> by a hermit in <three>, who is being paid in candles and badly cheated.
    ends:
      - at: settlement
        text: <trader> sells a new antique every week and never goes underground. A rival offers <coins 100> for the source. <trader.first> buys a great many candles, and takes them for walks towards <two.landmark>, <two.way>.
      - at: wild
        name: Trading stone
        seen: A flat stone is crusted with wax. Booted tracks reach it from one side and bare ones from the other.
        text: Each week a relic worth <coins 80> is left here, and <trader> of <one> swaps it for one candle. The bare tracks come from <three>. A note under the stone asks humbly whether two candles would be possible.
        says: Leave a candle on the flat stone <here.way>, by <here.landmark>, and it turns into gold overnight.
        fact: Nearly. Someone from <three> makes the exchange.
      - at: dungeon
        text: A pale man, born down here, lives behind a false panel and thinks candles the rarest things on earth. He trades relics for them at <two.landmark>. For a dozen he guides the party round this floor.
    outcomes:
      - {when: The hermit is told what candles cost, now: 'The hermit of <three> has put his price up to two. He deals only with the party, at <two.landmark>. <trader> of <one> has taken to making antiques.'}
      - {when: The source is sold to the rival, now: '<trader> and the rival bid against each other at <two.landmark>, and the price has reached a crate. One corner of <three> is now very brightly lit.'}
  - name: The broken sword
    tone: wry
    cast: {smith: person}
    summary: The hilt of a famous sword is at <one>, its blade at <two> and its pommel in <three>; <smith> can join them.
    ends:
      - at: settlement
        text: A sword hilt over the anvil of <smith> mutters about its missing parts. It says that its blade is at <two>, and its pommel in <three>. <smith.first> will mend it for nothing, to get some sleep. Whole, it has <attack +2>.
      - at: lair
        text: A bright blade with no hilt is stuck through an old skull here, swearing. It asks to be taken to its hilt at <one>, and shouts for <two.who> if the party leaves without it.
        says: There's a voice in that den <here.way>, by <here.landmark>, using language I've not heard since the army.
        fact: True. It is a third of a magic sword.
      - at: dungeon
        text: A garnet pommel worth <coins 90> rolls after anyone who passes. It holds a sword's good sense, and explains politely that its hilt is at <one>, and its temper at <two>.
    outcomes:
      - {when: The sword is made whole, now: '<smith> of <one> is sleeping well. The sword goes with the party, and its three parts, having lived apart, no longer agree on tactics.'}
      - {when: It is mended without the pommel, now: 'The sword from <one> has <attack +2> and no sense, and insults whatever it sees. The pommel is rolling after it from <three>, apologising.'}
  - name: The three deserters
    tone: plain
    cast: {survivor: person}
    summary: Three deserters each kept one word that opens a pay chest in <three>; <survivor> at <one> has the first, the second is at <two>, and the third is beside the chest.
    ends:
      - at: settlement
        text: <survivor> and two other deserters hid a pay chest in <three>, locked with a word apiece. For a third share <survivor.he> gives the first, "Mother". One comrade had the second tattooed on him, and was last seen near <two>.
      - at: lair
        text: A dried arm in an army sleeve is tattooed with the word "Forgive", a figure 2, and a map to a chest in <three>. It is the second of three words that open the chest. Below is the name of <survivor>, at <one.name>.
        says: A deserter went to sleep <here.way>, near <here.landmark>, with a fortune written on his arm.
        fact: True. The arm is at <two>.
      - at: dungeon
        text: An army chest with an iron ear holds <coins 500>, and opens to three words. The soldier dead beside it has chalked the third, "Us", and many guesses at the others. He lists his partners as <survivor> of <one>, and a corporal, gone to <two.landmark>.
    outcomes:
      - {when: 'The chest is opened, and the survivor paid', now: '<survivor> has bought a shop in <one>, and put up a stone to two comrades, with three words on it. The party has credit there.'}
      - {when: The party keeps it all, now: 'The chest in <three> is empty. <survivor> has left <one> to give <survivor.him>self up to the army, and tell it who has the pay.'}
  - name: The stolen idol
    tone: grim
    cast: {thief: person}
    summary: <thief> carried an idol out of <three>, dropped it at <two>, and is hiding near <one.landmark> from the footsteps that have followed ever since.
    ends:
      - at: wild
        name: Besieged thief
        where: [open, wooded, high, dry, oasis]
        seen: Someone sits inside a chalk ring. A deep path has been worn round it by feet that cannot be seen.
        text: <thief> took a lead idol from <three>, and lost it fleeing from <two.who> of <two>. Its guardian will pace here until it is back on its shelf. <thief.first> has not slept lying down for a month, and has chalk to renew the protecting ring for <due.left>.
        says: There's somebody <here.way>, at <here.landmark>, who screams for chalk. Plague, most likely.
        fact: No plague. <thief> is besieged for robbing <three>.
      - at: lair
        text: <two.who> leave a wide space round a lead idol with its hands over its eyes. It always faces <three>. Whoever carries it in any other direction hears its unseen guardian following, and gets no good of any rest.
      - at: dungeon
        text: Two of three lead idols remain on a shelf, beside the empty sandals of their guardian. The idols say in turn that their brother is at <two>, and the thief at <one.landmark>. For his return, each answers one question about this dungeon.
    outcomes:
      - {when: The idol is put back, now: 'Three idols sit in <three>, and their guardian is at rest. <thief> has left the ring at <one.landmark>, and will work for the party, but take nothing from a shelf.'}
      - {when: The thief is made to leave the ring, now: 'The idol''s unseen guardian broke <thief> at <one.landmark>, very slowly, and walked off. It now paces round <two>, and will follow whoever lifts the idol.', effects: {kill: <thief>}}
    deadline: {days: 8, now: 'The chalk ring at <one.landmark> has a gap in it, and <thief> has been trodden flat. The footsteps have gone to <two>, to wait for whoever lifts the idol.', news: The screaming at <one.landmark> has stopped., effects: {kill: <thief>}}
  - name: The unbuckled knight
    tone: wry
    cast: {squire: person, knight: person he}
    summary: <squire> waits near <one.landmark> for the knight <knight>, who left his armour at <two> and is hiding without it in <three>.
    ends:
      - at: wild
        name: Squire's camp
        where: [open, wooded, hills, oasis]
        seen: A squire grooms a warhorse beside a table laid for one. The dinner is replaced daily.
        text: <knight> told <squire> to wait while he dealt with <two.who> of <two>. That was in the spring. <squire.first> will give the horse, worth <coins 200>, for his body or a better explanation.
        says: A squire <here.way>, by <here.landmark>, gives away a roast dinner every night, a bit cold.
        fact: True. <squire> is waiting for <knight>.
      - at: lair
        text: A full suit of plate lies here in pieces, every buckle neatly undone. The shield names <knight>. Bare footprints, very far apart, lead off towards <three>, and hoofprints back to <one.landmark>.
      - at: dungeon
        text: <knight> lives behind a heap of rubble, dressed in a sack. He shed his armour to run faster from <two>, and cannot face his squire at <one.landmark>. Given it back, he fights for the party for a month.
    outcomes:
      - {when: The knight is buckled up and brought back, now: '<knight> has eaten his dinner at <one.landmark>, and says that he was delayed. <squire> has seen the footprints at <two>, and would prefer a place with the party.'}
      - {when: The squire is told that he died well, now: '<squire> has raised a cairn at <one.landmark>, and taken up the quest. <knight> lives on in <three>, and asks visitors what is being said of him.'}
  - name: The census of the dead
    tone: wry
    cast: {clerk: person, dead: person}
    summary: A clerk's slip in a book in <three> lists <dead> of <one> as deceased, and the same page has spared <clerk> of <two> for a century.
    ends:
      - at: settlement
        text: <dead> has no pulse, attracts crows, and otherwise feels well. A hooded caller apologised, and said that the register in <three> would have to be corrected by hand. <dead.first> offers <coins 140>.
      - at: settlement
        text: <clerk> is a hundred and forty, and heartily sick of it. Each year a hooded caller checks a list and goes away. <clerk.first> offers <coins 200> to have the book in <three> looked into.
      - at: dungeon
        text: A chained book lists the district's deaths. A blot has slid one off <clerk> of <two> and onto <dead> of <one>. The pen has ink for one correction. Any other name written kills the writer.
        says: Death keeps the accounts in that place <here.way>, and I hear the handwriting's shocking.
        fact: True. One slip has spoilt two lives, in <one> and <two>.
    outcomes:
      - {when: The blot is corrected, now: '<clerk> has died at <two>, in the middle of a cheer. <dead> of <one> has a pulse, and misses the crows. The hooded caller owes the party a small delay.', effects: {kill: <clerk>}}
      - {when: Both entries are scraped out, now: '<dead> of <one> and <clerk> of <two> are not in the book at all, and cannot be harmed or served in shops. The hooded caller is auditing <three>.'}
  - name: The root of the mountain
    tone: wondrous
    cast: {climber: person}
    summary: A crag near <one.landmark> is lifting into the sky, because the chain that moors it has been unhooked in <two>. <climber> is on top.
    ends:
      - at: wild
        name: Rising crag
        seen: A crag as big as a castle hangs thirty feet above its own socket, dripping soil. A thread of smoke rises from the top.
        text: It rises a foot a day. <climber> was on top when it rose, and means to stay and see where it is going. Its mooring chain runs into the ground towards <two>, where a robber has unhooked it. It will pull free <due>, and the next hill will follow.
        says: There's a new kind of cloud <here.way>, over <here.landmark>, with trees on.
        fact: It is a crag, come loose from its mooring in <two>.
      - at: dungeon
        text: A chain of black glass creeps out through the wall, a link a day. Its hook has been lifted off a gold staple, worth <coins 400>, which someone has half dug out. A carving shows it holding down a crag at <one.landmark>. Hooking it again takes <check str>.
    outcomes:
      - {when: The chain is hooked again, now: 'The crag rides at its mooring over <one.landmark>. <climber> lets down a ladder for the party, and from the top can see three days'' journey.'}
      - {when: 'The staple is taken, and the crag let go', now: 'The crag has sailed, with <climber> on it. There is a round lake at <one.landmark>, and daylight is showing under the next hill.'}
    deadline: {days: 40, now: 'The chain has run out of <two>, and the crag is a speck in the sky, with <climber> on it. The next hill to <one.landmark> has begun to lift.', news: 'A crag has sailed away over the clouds, with smoke coming from it.'}
  - name: The unborn morning
    tone: wondrous
    cast: {watcher: person, old: age}
    summary: <old> put by one spare dawn in <two>, against need. <watcher> of <one>, who is going blind, has read of it.
    ends:
      - at: settlement
        text: Every cock here crows at midnight, facing <two>. <old> stored a morning there in a jar, and its light restores sight. <watcher> is going blind, and will leave a house and library to whoever brings it.
      - at: dungeon
        text: A clay jar, <term heavy>, leaks gold light and birdsong round its stopper. Opened, it gives one hour of the world's first dawn for a mile around, which restores sight and destroys the undead. A scholar's letter from <watcher> of <one> lies in a dead porter's hand.
        says: There's a fire been burning in that place <here.way> for a thousand years. You can see it under a door.
        fact: It is a sunrise, in a jar.
    outcomes:
      - {when: The jar is opened for the scholar, now: '<watcher> can see, and so can every blind beggar and old dog in <one>. The library is the party''s. Flowers have come up there that have no names.'}
      - {when: The jar is opened somewhere else, now: 'The first morning has been spent, and the cocks of <one> keep ordinary hours. <watcher> is blind, and will open the library to anyone who can describe it well.'}
