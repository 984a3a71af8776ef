# One creature that rules, haunts or hunts the place, and those who live under it.
tenancies:
  - name: The host
    tone: wry
    kind: master
    unless: [great]
    who: <other.leader>, <other.a>, holds court in <other.room>, waited on by <tenants.who> (<tenants.room>).
    want: The master wants guests, and never lets one leave. The servants want their notice accepted.
    rule: A turn after the party enters, <tenants.a> brings an invitation to dine. Those who carry it are never attacked while heading towards <other.room>, and always when heading out.
    alarm: Have every way out watched by two servants, and put dinner back an hour.
    seat: <tenants.leader>, the butler, murmurs that the master must honour anything written in the guest book in <token>.
    other: The master, <other.leader>, serves five excellent courses, and answers one question for each story told. Whoever tries to leave the table is attacked.
    lair:
      name: Dining room
      draw: [1 table centre]
      seen: A long **table** is laid with silver and lit candles. There is a place for each of the party, and the chairs have deep, soft seats.
      text: The chairs nearest the host have been sat in for years, and their guests have not been cleared away.
      hides: On the sideboard, the guests' valuables, each with a cloakroom ticket
    token:
      draw: [1 lectern wall]
      seen: A **guest book** lies open. The column for arrivals is full, and that for departures is empty.
      text: Anyone whose departure is written here is bowed out by all, <other.who> included. It works for servants too.
    traces: [Nine travelling cloaks hang here under years of dust., A place card bears a fair likeness of whoever is in front.]
    says: They keep a wonderful table at <dungeon>, <here.way>. My uncle went for supper in the spring, and he's not tired of it yet.
    fact: He is dead. <other.who> there lets no guest leave.
  - name: The eyes
    tone: grim
    kind: master
    unless: [great]
    who: <other.leader>, <other.a>, watches every room from <other.room>, and <tenants.who> (<tenants.room>) dare not even whisper.
    want: The master wants the name of the traitor. There is none, and five have died for it.
    rule: Each room has a painted eye, through which the master sees but does not hear. After three rooms in view, the alarm is raised. A covered eye is visited in two turns by 1d2 servants.
    alarm: Direct the servants by the shortest way, and come in person only for whoever is left alone.
    seat: Their leader, <tenants.leader>, makes threats for the eye to see, while whispering an offer to change sides if the master can be blinded from <token>.
    other: <other.leader> has not slept in a year, and pays <coins 150> for a traitor's name. Any name will do.
    token: {seen: 'A real **eye**, as big as a head, floats in a jar. It is facing the other way.', text: A cloth over the jar blinds every painted eye. Breaking it also gives <other.who> <term disadvantage> on attacks for a day.}
    traces: [A servant hangs where the painted eye can see it., The floor is worn in the one corner that the painted eye cannot see.]
    says: Wear a hood in <dungeon>, <here.way>. The walls look at you.
    fact: True. <other.who> there sees through eyes painted in every room.
  - name: The heart elsewhere
    tone: wry
    kind: master
    who: <other.leader>, <other.a> who cannot be killed, rules <tenants.who> (<tenants.room>) from <other.room>.
    want: The master hid its own death for safety, has forgotten where, and wants it found.
    rule: Slain, the master gets up whole in three turns, and remembers. It is curious before it is angry, and questions any party that it meets about small boxes.
    alarm: Stroll towards the noise, taking no care at all.
    seat: Their leader, <tenants.leader>, has killed the master four times, been docked pay for it, and lately heard ticking in <token>.
    other: The master, <other.leader>, offers <coins 200> for a small tin box, unopened, and will not say why.
    token:
      seen: A **tin box** is wedged under a loose stone, ticking like a pulse.
      text: It holds a live wren. While someone has a thumb on the bird, <other.who> obeys them. If it dies, so does <other.who>.
    traces: [A spear stands here with a label reading NICE TRY., Everything that could be looked under has been turned over.]
    says: There's <other.a> in <dungeon>, <here.way>, that's been hanged, drowned and burnt, and asks after the hangman's family.
    fact: True. Its life is hidden in a tin box in the dungeon.
  - name: The whistle
    tone: wry
    kind: master
    mindless: true
    unless: [ooze, plant, spirit, great]
    who: <other.leader>, <other.a>, has trained <tenants.who> (<tenants.room>) to a whistle, and commands them from <other.room>.
    want: The master wants live opponents to practise on, before trying a village.
    rule: The servants act only on whistles, which carry three rooms. One blast means stand, two attack and three go home. A party hears two before every fight. Noise or stopped ears leave the servants idle.
    alarm: Whistle every servant into one pack, and follow it at a safe distance, taking notes.
    seat: They stand on numbered spots, and do not move unless struck or whistled at.
    other: The master, <other.leader>, pays <coins 25> a head for a bout, survivors only, and if flattered explains the whistles.
    token:
      seen: A chewed bone **whistle** hangs on a nail, labelled SPARE.
      text: It commands <tenants.who> as well as <other.who>'s does. Given two orders at once, they attack the nearer whistler.
    traces: [A straw villager has been torn apart and marked seven out of ten., Hoops and low hurdles are stacked against the wall.]
    says: I saw <tenants.many> outside <dungeon>, <here.way>, going along in step. Then they all turned left.
    fact: True. <other.who> there is drilling them for a raid.
  - name: The collection
    tone: wry
    kind: master
    mindless: true
    suits: [construct, skeleton, zombie]
    unless: [great]
    who: <other.leader>, <other.a>, keeps the place as a museum from <other.room>, with <tenants.who> (<tenants.room>) for attendants.
    want: The master wants one of everything, and has no adventurer yet.
    rule: Everything here has a numbered label. The attendants ignore whatever is labelled and still, and drag anything else to <other.room>, alive if convenient. Moving a treasure raises the alarm.
    alarm: Go straight to the missing exhibit, then follow the smell of its label.
    seat: They sit among things not yet sorted, including a live goat with a label on.
    other: The master, <other.leader>, swaps any one treasure for something never seen before, and measures the tallest visitor during the tour.
    token:
      seen: A box of blank **labels** stands by a pot of paste.
      text: There are nine. Neither <other.who> nor the attendants will touch a person labelled ON LOAN, or anything that one carries.
    traces: [A label on the floor reads FLOOR (PART)., An empty stand has been made ready with a pair of boot-shaped clamps.]
    says: There's a collector in <dungeon>, <here.way>, who'll buy anything odd. Don't go if you're odd.
    fact: True. <other.who> there trades fairly, but wants an adventurer to stuff.
  - name: The tithe of years
    tone: grim
    kind: master
    who: <other.leader>, <other.a>, sits in <other.room> and lends money to <tenants.who> (<tenants.room>), who repay in years of life.
    want: The master wants younger borrowers. The debtors, all grey, want their years back.
    rule: The master's voice offers help whenever the party is in trouble, such as a light, an opened door or a fight called off. Each costs whoever says yes 1d6 years, at once.
    alarm: Offer the servants a year back for each intruder taken, and the intruders a way out for five.
    seat: Their leader, <tenants.leader>, is nineteen and needs a stick, and begs the party to smash the glasses in <token>, which no debtor can touch.
    other: The master, <other.leader>, glows with health, buys years at <coins 40> each, and never strikes first.
    token:
      seen: Dozens of **hourglasses** hang in a net, each with a thumbprinted contract round its waist.
      text: Smashing them takes three noisy rounds. All the years go home, the servants desert, and <other.who> is left with half its <term hp>.
    traces: [A young man's coat has been taken in to fit a bent back., 'White hair lies in a comb, with a girl''s ribbon.']
    says: A lad went to <dungeon>, <here.way>, to raise the money for a wedding. An old man came back with it, and she would not open the door.
    fact: True. <other.who> there buys years of life.

  - name: The one left behind
    tone: grim
    kind: haunting
    suits: [ghost, myling]
    who: <other.a> walks from <other.room>, all that is left of a lamp-bearer abandoned here. <tenants.who> (<tenants.room>) squat in the dark, afraid to strike a light.
    want: The dead one wants to be led out. The living want a fire again.
    rule: It comes nearer with each clue on the exploration roll. First there is one footstep too many. Next a small hand takes the lantern-bearer's. Then it takes the light and runs for <other.room>. If destroyed, it is back in an hour.
    alarm: Put out every flame within two rooms of the noise.
    seat: Their leader, <tenants.leader>, screams at the party to douse their lights, and pays <coins 90> to have the haunting ended.
    other: It crouches among heaps of stolen lamps, and asks if the party has come back for it. It attacks anyone who says no.
    token:
      draw: [1 bones corner]
      seen: A small **skeleton** sits where it was told to wait, holding a dead lantern.
      text: Light the lantern and carry it out of doors, calling "come along", and <other.who> ends. Ever after, that lantern needs no oil.
    traces: [WAIT HERE WE WILL BE BACK is chalked at the height of a child's eyes., Every wick here has been pinched out by small sooty fingers.]
    says: No lamp stays lit in <dungeon>, <here.way>. Something wants it more than you do.
    fact: True. <other.a> takes them, and would rest if its own lantern were carried out.
  - name: The last hour
    tone: wry
    kind: haunting
    suits: [ghost, banshee]
    who: <other.a> relives its murder every hour, ending in <other.room>. <tenants.who> (<tenants.room>) have learnt the timetable.
    want: It wants someone to stop the blow, just once. The living want an hour without screaming.
    rule: Every sixth turn it runs from <token> to <other.room> by the shortest way, and all doors fly open before it, locked or not, for one round. Anyone in its path must <save int> or run with it. If destroyed, it runs again on time.
    alarm: Start the run at once, screaming.
    seat: Their leader, <tenants.leader>, sells the timetable for <price 10>, and uses the run to get through doors.
    other: It cowers here from a knife that nobody holds. Whoever steps between takes <damage 1d6>, and the haunting ends with a whispered warning of every trap on this floor.
    token:
      seen: A **supper** for two is laid on the floor, always warm. One knife is missing.
      text: The run begins here. A shield or breastplate left on the nearer cushion is worn by the dead one, and turns the blow for good.
    traces: [A line of wet red footprints crosses the floor and fades as it is watched., STAND CLEAR ON THE HOUR is painted beside a stripe on the floor.]
    says: You can tell the time by the scream from <dungeon>, <here.way>. We boil eggs by it.
    fact: True. <other.a> there relives its murder every hour.
  - name: The housekeeper
    tone: wry
    kind: haunting
    suits: [tidy ghost]
    weight: 4
    who: <other.a>, once servant to <founder>, still keeps the place tidy from <other.room>. <tenants.who> (<tenants.room>) live in terror of making a mess.
    want: It wants to be dismissed with a good character. The squatters want to put something down and find it again.
    rule: Whatever the party leaves, spikes, chalks or opens is put back a turn after they go, and traps are reset. At the third mess, it comes and attacks the dirtiest character. If destroyed, it is back in an hour, and cleans up the fight.
    alarm: Shut and wedge every door behind the intruders.
    seat: Their leader, <tenants.leader>, makes visitors wipe their feet, and has seen the seal of <founder> in <token>.
    other: It is sorting everything ever lost here by size, and is civil to the clean. A sealed reference ends the haunting.
    token:
      seen: A **writing case** has been dusted so often that its corners are round.
      text: It holds paper, wax and the seal of <founder> (<coins 40>). A kind reference, sealed and taken to <other.room>, lets the servant go.
    traces: [The cobwebs here have been folded., A dead explorer has been laid straight and his boots blacked.]
    says: I dropped a glove in <dungeon>, <here.way>. Next day it was on the step, darned.
    fact: True. <other.a> keeps house there, and resets the traps as well.
  - name: The borrowed body
    tone: wry
    kind: haunting
    suits: [ghost, afterword]
    who: <other.a> from <other.room> borrows the bodies of <tenants.who> (<tenants.room>), who no longer trust one another.
    want: It was shot halfway through a speech, and wants a mouth to finish it with. It has forgotten the beginning.
    rule: At each clue on the exploration roll, one character must <save int> or be worn for a turn, walking towards <token> and saying "and furthermore". Anyone being worn is left-handed. If destroyed, it is back in an hour.
    alarm: Enter the strongest tenant, and hurry towards the noise to address it.
    seat: Their leader, <tenants.leader>, throws an apple to each visitor, and attacks any who catch it left-handed.
    other: It paces, mouthing. Prompted with the page from <token>, it says "I forgive you", tells the party the catch in <goal>, and is gone.
    token:
      seen: A page of a **speech** is pinned to the <wall> by a crossbow bolt.
      text: It breaks off at "and furthermore". Read aloud in <other.room>, it lets the dead speaker finish.
    traces: [AND FURTHERMORE is scratched here in nine different hands., Someone has been sleeping here with their left wrist tied to a spike.]
    says: Our shepherd sheltered in <dungeon>, <here.way>, and came out with long words he's never had before.
    fact: True. <other.a> there borrows mouths.
  - name: The count
    tone: grim
    kind: haunting
    suits: [ghost]
    who: <other.a>, who led twelve people in here and lost one, searches from <other.room>. <tenants.who> (<tenants.room>) have lost three of their own to it.
    want: It wants its twelfth follower back, and will make do with anyone.
    rule: At each clue on the exploration roll, a voice counts the party, nearer each time. At the third, the last one counted must <save wis> or wake in <other.room>, roped to eleven skeletons. If destroyed, it is back in an hour.
    alarm: Call the roll, and go looking for whoever does not answer.
    seat: Their leader, <tenants.leader>, has escaped the haunting twice by answering "already counted", and sells that knowledge for <price 20>.
    other: It feels its way along a rope of eleven skeletons with one empty loop. Given the bones from <token>, it leads them all out through the wall.
    token:
      draw: [1 bones corner]
      seen: A **skeleton** is curled in a cranny, with a cut end of rope round its waist and a stolen purse.
      text: This is the twelfth, with <coins 45>. Tied back on the rope in <other.room>, it ends <other.who>.
    traces: [The numbers one to eleven are scratched here over and over., A rope has worn a groove round the corner at waist height.]
    says: If you hear counting in <dungeon>, <here.way>, don't be last.
    fact: Good advice. <other.a> there is one short of its party.
  - name: The boundary stone
    tone: plain
    kind: haunting
    unless: [snuffer, tidy ghost, afterword, late procession, kings nightmare]
    who: <other.a> has walked from <other.room> ever since <tenants.who> (<tenants.room>) moved the stone that lay on it.
    want: It wants its stone back, and cannot lift it. <tenants.who> dare not go near it.
    rule: It weighs more with each clue on the exploration roll. First one character's pack doubles in weight. Next everyone's does. Then the slowest must <save str> or be pinned to the floor until it arrives. If destroyed, it is back in an hour.
    alarm: Lie across the way out, and weigh down whoever steps over.
    seat: Their leader, <tenants.leader>, is bent double by the haunting, and pays <coins 80> to have the stone in <token> carried back to <other.room>.
    other: It circles a bare, clean oblong in the floor, and attacks only those who stand there. With the stone put back, it lies down under it for good.
    token: {draw: [1 boulder corner], seen: 'A flat **stone** carved with a bound figure has been set on bricks, to serve as a table.', text: 'It takes two to carry, and grows lighter with every step towards <other.room>. Its bearers are never attacked by <other.who>.'}
    traces: ['A long scrape crosses the floor, with pauses for rest.', Footprints are sunk an inch into the stone here.]
    says: Go past <dungeon>, <here.way>, and you'll feel you're carrying someone. Don't look round.
    fact: True. <other.a> has walked there since <tenants.who> moved its stone.
  - name: The omen
    tone: wry
    kind: haunting
    unless: [snuffer, tidy ghost, afterword, late procession, kings nightmare, myling]
    who: <other.a> comes out of <other.room> to whoever will die next. <tenants.who> (<tenants.room>) have taken to blindfolds.
    want: It only brings the news, and wants to be thanked once. The tenants want it shown to other people.
    rule: When met, it goes to the character with the fewest <term hp> and waits. Until that one sees daylight, all attacks on them have <term advantage>. It fights only if struck. If destroyed, it is back in an hour.
    alarm: Go ahead of the tenants, and choose an intruder for them.
    seat: Their leader, <tenants.leader>, is blindfolded like the rest (<attack -2>), and pays strangers <coins 10> an hour to walk in front.
    other: It has a keepsake of each that it warned, laid out in rows. Given the black coin from <token>, it leaves for ever, first undoing its last warning.
    token:
      seen: A **dish** is set on the floor, under a picture of a king rewarding a bringer of bad news.
      text: It holds one black coin, the fee that was never paid. Handed over with thanks, it ends <other.who>.
    traces: [A will has been chalked on the wall and altered twice., Strips of blindfold hang on a nail under the words TAKE ONE.]
    says: My father saw <other.a> at <dungeon>, <here.way>, and he was dead by supper. Mind you, he ran into the quarry.
    fact: It is there, and those it visits do tend to die.

  - name: The straggler
    tone: plain
    kind: hunter
    unless: [hindmost]
    who: <other.a> hunts these rooms from a den in <other.room>. The last of <tenants.who> are barricaded in <tenants.room>.
    want: <other.who> wants one meal a day. The survivors want an escort to the open air.
    rule: Once the exploration roll gives a clue it has the scent, and follows one room behind. It strikes only at someone alone, fallen or last through a door, for two rounds, then drags its catch to <other.room>. It retreats when hurt.
    alarm: Go the other way round, and wait where the intruders will flee.
    seat: Their leader, <tenants.leader>, has everyone roped together, knows that <other.who> never enters <token>, and gives up their treasure for a safe way out.
    other: It is at home only after a kill, or 1 time in 6. A catch is kept alive here for three turns.
    token:
      seen: A burst keg of **camphor** makes the eyes run. The dust here has no tracks in it.
      text: <other.who> cannot bear it. There is enough to smear six people for an hour, or to bar one doorway for a week.
    traces: [Ten fingernail scratches run along the floor and out of the room., NEVER GO LAST is written here in a hurry.]
    says: Six went into <dungeon>, <here.way>, and five came out, and not one of them heard a thing.
    fact: True. <other.a> there takes whoever is last.
  - name: The listener
    tone: wry
    kind: hunter
    unless: [spirit, ooze, plant, construct, basilisk, hush hound, long arm, corridor eel]
    who: A blinded <other.one> hunts by ear from <other.room>. <tenants.who> (<tenants.room>), who blinded it, go about in socks.
    want: It wants those who did it, and cannot tell voices apart. They want it lured out of doors.
    rule: It starts in <other.room>, and moves two rooms towards every noise, including any word the players speak in character above a whisper. It attacks the loudest. Those who keep still for three rounds are passed by.
    alarm: Charge straight at the sound, through any door.
    seat: Their leader, <tenants.leader>, converses by slate, and offers <coins 120> to be rid of <other.who>. Nobody here will fight aloud.
    other: It lies with one ear to the floor, on a bed of everything that ever jingled.
    token:
      seen: A clockwork **cymbal monkey** sits on the floor, wrapped in three scarves.
      text: Wound, it waits one minute and then plays for five, walking forwards. <other.who> follows it anywhere, twice.
    traces: [A path of blankets has been laid across the floor., A dead <tenants.one> lies here with a hand clamped over its own mouth.]
    says: If you go into <dungeon>, <here.way>, leave the talkative one outside.
    fact: Good advice. A blind <other.one> hunts there by ear.
  - name: The moth
    tone: grim
    kind: hunter
    unless: [spirit, basilisk, hush hound, long arm, corridor eel, sack man]
    who: <other.a> dens in <other.room>, and has learnt that light means food. <tenants.who> (<tenants.room>) put lamps on their prisoners.
    want: <other.who> wants whoever holds the torch. The tenants want it fed by somebody else.
    rule: Whenever a light burns in one room for two turns, it arrives, smashes the light, and mauls the bearer for two rounds before withdrawing. It ignores anyone in the dark.
    alarm: Wait just beyond the edge of the intruders' light.
    seat: Their leader, <tenants.leader>, looks nobody in the eye, and gives each visitor a bright lantern.
    other: It is at home 2 times in 6, asleep on a heap of crushed lanterns. A light wakes it at once.
    token:
      seen: Jars of blue **glow-worms** stand in a row, beside an undisturbed bed.
      text: <other.who> cannot see blue. Each of four jars lights five feet, and lives a week.
    traces: [A lantern lies bitten flat with a hand still on the ring., A guide rope runs along the wall for those who go without light.]
    says: They gave my brother a lamp at <dungeon>, <here.way>. We watched it go in. We watched it go out.
    fact: <tenants.who> give lamps to visitors, so that <other.who> will eat them instead.
  - name: The fair chase
    tone: wry
    kind: hunter
    suits: [beast, troll, minotaur, chimera, hush hound]
    who: <other.a>, bred for sport and keeping its rules, hunts from <other.room>. <tenants.who> (<tenants.room>) bet on the runners.
    want: It wants a good chase. The tenants want the party to last exactly nine rooms.
    rule: At the first encounter it shows itself, marks one character with a touch, and gives a turn's start. Then it moves a room each turn towards that quarry, and fights others only if they bar the way. Daylight ends the game.
    alarm: Choose a quarry at once, and give no start.
    seat: Their leader, <tenants.leader>, takes bets, sells true directions at <price 5> each, and cheats by wedging doors.
    other: Between chases it rests here among its trophies, and thinks it unsporting to fight at home unless struck.
    token:
      draw: [1 circle centre]
      seen: A white **post** stands in a painted ring, rubbed smooth by desperate hands.
      text: This is home. A quarry who touches it wins, and <other.who> lies down and owes one service.
    traces: [A chalk outline is marked SEVEN ROOMS and GOOD EFFORT., Torn betting slips lie under a spyhole.]
    says: There's money for a fast runner at <dungeon>, <here.way>. They pay after.
    fact: <tenants.who> bet on how long visitors last against <other.a>.
  - name: The stolen young
    tone: plain
    kind: hunter
    unless: [undead, spirit, construct, ooze, plant, folk, fiend, sack man, long arm]
    who: <other.a> has broken in and dens in <other.room>, and kills one of <tenants.who> (<tenants.room>) each night. They claim not to know why.
    want: It wants the young one that they stole. They want it dead before their buyer comes.
    rule: Each turn it moves one room along a round of the whole floor, starting from <other.room>. It sniffs strangers and passes on, but attacks any who have touched a tenant, their goods or its young.
    alarm: Make for the tenants, while they are distracted.
    seat: Their leader, <tenants.leader>, offers <coins 150> for the head of <other.who>, and shakes every hand on the bargain, to pass on the scent.
    other: It has made a small second bed here, and returns to look at it every sixth turn.
    token: {draw: [1 crate corner], seen: A **crate** with air holes has been buried in rank straw. It whimpers., text: 'Inside is a young <other.one>, worth <coins 250>. Set loose, it calls <other.who> in three rounds, and both leave for good.'}
    traces: [Something has sniffed along every crack here and torn the widest open., A feeding bottle lies kicked under a heap of rubbish.]
    says: Something goes round and round in <dungeon> all night, crying. It's <here.way>. It sounds like a cow that has lost her calf.
    fact: It is <other.a>, looking for the young that <tenants.who> stole.
  - name: The namer
    tone: wondrous
    kind: master
    who: <other.leader>, <other.a>, knows the true name of everything here, and rules from <other.room>. <tenants.who> (<tenants.room>) serve because they were called.
    want: The master is forgetting, a name a day, and wants new ones. The servants want their own to be next.
    rule: The master hears any name spoken in the dungeon. Once it has a character's, it can call once a turn, and they must <save wis> or walk one room towards <other.room>.
    alarm: Call the doors by name, so that they shut, and the flames, so that they lie down.
    seat: Their leader, <tenants.leader>, warns the party by signs to use no names, and points towards <token>.
    other: <other.leader> is murmuring a long list, and trades the word that opens any one lock for a name freely given.
    token:
      seen: White **moths** cover the <wall>, each with one word on its wings. They are the names that the master has lost.
      text: A turn's search finds <other.who>'s own. Whoever speaks it may give <other.who> one command.
    traces: [A stone has rolled uphill through the dust to somebody's call., Something stands here that nobody can find a word for.]
    says: Give no name at <dungeon>, <here.way>. My sister gave hers, and one night she got up from supper and went.
    fact: True. <other.who> there can call anything whose name it knows.
  - name: The vigil
    tone: wondrous
    kind: master
    who: <other.leader>, <other.a>, promised <founder> to wait in <other.room> until sent for. <tenants.who> (<tenants.room>) have grown up round it, for twenty generations.
    want: The master wants the message. The servants fear to lose their god, and turn back all who might bring it.
    rule: Time runs slow near the master. Each turn spent in <other.room> is an hour elsewhere, and flames there stand still. It asks every comer, "Am I sent for?" and attacks those who lie.
    alarm: Draw the slowness outward, so that intruders within two rooms act last in every round.
    seat: Their leader, <tenants.leader>, searches visitors for writing, burns any, and forbids them <token>.
    other: <other.leader> has worn a hollow in the stone by waiting. Given the message, it tells the catch in <goal>, and leaves for ever.
    token:
      draw: [1 bones wall]
      seen: A **messenger** lies under a skin of crystal, with a sealed tube in one hand.
      text: The letter is from <founder>. It says IT IS OVER, OLD FRIEND. COME AND SEE THE SPRING.
    traces: [A drop of water is falling here and has been since the party came in., The same seated figure is painted twenty times in twenty styles.]
    says: There's <other.a> in <dungeon>, <here.way>, waiting for a letter. It was waiting when this was all forest.
    fact: True. The letter got as far as the dungeon.
  - name: The piper
    tone: wondrous
    kind: master
    mindless: true
    who: <other.leader>, <other.a>, plays in <other.room>, and <tenants.who> (<tenants.room>) move as the music moves.
    want: The master has played for a century, dares not stop among so many, and wants someone to take up the tune.
    rule: The music carries everywhere, and changes each turn. On 1-3 on a d6 it is slow, and the servants let all pass. On 4-5 they circle, and bar the exits. On 6 they attack.
    alarm: Play the quick measure, and do not let it drop.
    seat: They turn in two rings, one within the other, and have worn the floor to a polish.
    other: <other.leader> talks between breaths, and gives <coins 200> for one night's sleep. The lullaby that would allow it was left in <token>.
    token:
      seen: Silver **pins** stand in the <wall> in five rows. Drips strike them, and play a falling tune.
      text: Learning it takes a turn. Hummed, it puts <tenants.who> in that room to sleep for an hour.
    traces: [Tracks cross the dust here in loops as even as lace., Grit on the floor shivers into a new figure with each far-off note.]
    says: I saw <tenants.many> dancing outside <dungeon>, <here.way>. I have never seen anything so grave, or so fine.
    fact: True. <other.who> there plays, and cannot stop.
  - name: The first morning
    tone: wondrous
    kind: haunting
    unless: [snuffer, tidy ghost, afterword, late procession, kings nightmare, black dog, walled-up host, unburied king]
    who: <other.a> walks from <other.room>, and the place is new again for ten feet around it. <tenants.who> (<tenants.room>) have lost three who followed it into that time.
    want: It wants to finish the best day that it ever had, and cannot find how that ended. The living want their three back.
    rule: At each clue on the exploration roll, colour and voices return to the room. At the third it passes through, and the nearest must <save wis> or follow it for a turn. If destroyed, it is back in an hour.
    alarm: Bring the old day to the noise, so that every lamp there blazes and nobody can hide.
    seat: Their leader, <tenants.leader>, has seen the lost three in an old picture, waving, and gives <coins 100> for their return.
    other: It stands in morning light, with one hand held out. Given the ring from <token>, it lets the evening come, and its followers step out unharmed.
    token:
      seen: One **flower** is fresh in a withered garland. A ring is threaded on its stem.
      text: The ring (<coins 90>) was to have been given that day. <other.who> never harms its bearer.
    traces: [A strip of floor a yard wide is as bright and sharp as the day that it was made., The smell of new bread crosses the room at a walking pace.]
    says: Some mornings <dungeon> looks new built, with people going in and out. It's <here.way>. Don't go in with them.
    fact: True. <other.a> there carries one old day about with it.
  - name: The sea's ghost
    tone: wondrous
    kind: haunting
    unless: [snuffer, tidy ghost, afterword, late procession, kings nightmare, black dog, walled-up host, unburied king]
    who: <other.a> drowned when all this was sea, and brings the tide with it from <other.room>. <tenants.who> (<tenants.room>) sleep tied down.
    want: It wants to reach the surface, and has been swimming upward ever since. The living want to keep their feet on the floor.
    rule: At each clue on the exploration roll, unseen water rises, to the knee and then the chest. At the third it arrives, flames turn green, and all must swim through the air for a turn. If destroyed, it is back in an hour.
    alarm: Bring the tide to the noise, and sweep everyone there into the next room.
    seat: Their leader, <tenants.leader>, has salt in every crease, and has seen the haunting reach towards <token>.
    other: It hangs under the roof among the shadows of fish, and clutches at any swimmer. Given the float from <token>, it rises through the rock.
    token:
      seen: A glass fishing **float** is bedded in the <wall>, among stone shells.
      text: It chips free in a turn (<coins 60>). Its bearer cannot sink in any water.
    traces: [The shadow of a great fish slides across the floor., Hair and cloaks lift here and sway slowly to and fro.]
    says: You can hear surf in <dungeon>, <here.way>, twice a day. I found a starfish on the step, alive.
    fact: True. <other.a> there brings a vanished sea with it.
  - name: The knocker
    tone: grim
    kind: haunting
    unless: [snuffer, tidy ghost, afterword, late procession, kings nightmare, black dog, walled-up host, unburied king]
    who: <other.a> was shut out to die by <tenants.who> (<tenants.room>), who listened to it beg. Now it comes from <other.room>, and knocks.
    want: It wants to be let in. Those who barred the way want it given somebody else.
    rule: Whenever the party halts for a turn, it knocks at the way that they came. Each refusal costs everyone 1 <term hp> from cold. Invited, it sits by the light for a turn, harmless. If destroyed, it is back in an hour.
    alarm: Knock on every wall at once, so that nothing else can be heard.
    seat: Their leader, <tenants.leader>, has lost six fingers to frost, and pays <coins 90> to have the haunting destroyed, claiming never to have known it.
    other: It crouches here, shaking with cold. It rests if its body is carried from <token> to <tenants.room>, and laid by a fire.
    token:
      draw: [1 bones wall]
      seen: A frozen **body** kneels against the <drawn.wall>, with its knuckles worn to the bone.
      text: It wears half a coin. <tenants.leader> wears the other half, and fights to keep the body out.
    traces: [Frost has formed here in the shape of a fist., Wads of rag for stopping the ears lie by a cold bed.]
    says: If something knocks while you're in <dungeon>, <here.way>, for pity's sake answer. They didn't.
    fact: Good advice. <other.a> there harms only those who refuse it.
  - name: The shadow eater
    tone: wondrous
    kind: hunter
    unless: [hindmost, ooze, plant]
    who: <other.a> from <other.room> hunts shadows, and leaves their owners standing. Half of <tenants.who> (<tenants.room>) have none, and grow lighter daily.
    want: It wants shadows to line its den against the coming of some great light. The tenants want theirs back before they float away.
    rule: Once the exploration roll gives a clue, it follows the brightest light. Its first hit on anyone takes their shadow instead of blood, and it runs for <other.room>. The shadowless weigh half, and cannot heal.
    alarm: Go to where the torches are thickest.
    seat: Their leader, <tenants.leader>, wears stones in every pocket, gives <coins 120> for the shadows, and has seen <other.who> shun <token>.
    other: It is at home 2 times in 6, deep in a nest of stirring shadows. Each goes back to its owner if a light is shone beneath it.
    token:
      seen: A **lamp** of milky stone glows here. Nothing near it casts a shadow.
      text: It lasts six turns once moved, and <other.who> cannot perceive anyone in its light. In the den, it frees every shadow at once.
    traces: [The shadow of a hand lies on the floor with a bite out of it., Footprints cross the dust here a long way apart and very shallow.]
    says: A man came back from <dungeon>, <here.way>, with no shadow. He leaves no mark on snow now.
    fact: True. <other.a> there has it in its nest.
  - name: The old quarry
    tone: wondrous
    kind: hunter
    unless: [hindmost, ooze, plant]
    who: <other.a> has hunted one white hare through these rooms since the stars were set, and lairs in <other.room>. <tenants.who> (<tenants.room>) live between the laps.
    want: It wants the hare, and tears through whatever is between them. The tenants believe that the year turns only while the chase lasts.
    rule: At each clue on the exploration roll, the hare runs through the room. <other.who> comes three rounds behind, and attacks anyone in its line or smelling of the hare, for two rounds.
    alarm: Lose the scent in the noise, and cast about among the intruders.
    seat: Their leader, <tenants.leader>, fears that the hare is going lame, and gives <coins 110> to have it tended in <token>.
    other: It rests here one turn in six, with frost or pollen on its back, and attacks only those who wake it.
    token:
      seen: A **hollow** in the floor is lined with white fur, and spotted with silver blood.
      text: The hare comes to anyone who sits still for a turn. It has a thorn in its foot. Whoever draws that can outrun anything, once.
    traces: [Two sets of tracks have worn a groove a foot deep in the stone., Snowdrops have come up in a line of small footprints.]
    says: Spring was late because the hare is lame. That's what they say at <dungeon>, <here.way>, and spring was late.
    fact: The hare is real, and lame. <other.a> is gaining on it.
