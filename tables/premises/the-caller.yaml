premises:
  - name: the Caller
    tone: grim
    cast: {bailiff: person he kin, lost: person she kin, hunter: person she}
    opening: >-
      A beast is loose in this country that has the voice of everyone it has eaten, and it has eaten nine hundred. It calls after dark
      from miles away, as if from just outside, and it can find whoever answers. So nobody here replies to a knock, a name or a cry
      for help, and every dawn the great tracks lead back to <source>.
    history: >-
      Three years ago the ground fell in at <source.name>, and took down a hamlet of sixty, with the old vaults that it stood on. <bailiff>, the bailiff, led the rescue, and reported
      nobody alive, though his own daughter <lost> was among them. That winter a shepherd heard a neighbour at the door. <hunter> of <near> is the only one
      who has wounded the beast. She lost her whole band doing it, and cut out her tongue so as never to answer them.
    gains: The deaf, who name their own wages. Robbers, since nobody comes to a scream. The bereaved, who can hear their dead again.
    suffers: Anyone lost, hurt or trapped after dark. Those who talk in their sleep. Mothers of children who are just learning to speak.
    rule: >-
      It calls on one night in six, or one in two near its den. Anyone asleep, or who knew the voice, must <save int> or answer, unless gagged. It is blind, but knows where
      an answerer is until dawn, and arrives in 2d6 hours; the night has eight. It has 10 <term hd>, bites for <damage 2d6>, digs through a wall in a turn, takes one victim, and goes home if half killed.
    source:
      name: the Throat
      where: [high, open]
      seen: >-
        A round pit a furlong wide has half a cottage hanging over its edge. A ramp has been worn down one side by something with a belly
        as broad as a barge. All day a murmur comes up from it, like a town talking in its sleep.
      theme: mine
      tenants: hearkener
    outpost: {theme: temple, tenants: husher}
    truths:
      - text: >-
          The sixty who fell with the hamlet lived for a month, calling up. <bailiff> judged that the rim would not bear a rope, and had everyone keep silent, so that they should give up hope sooner.
          They died, and the calling did not. It grew a body and climbed out to look for help. It brings home anyone who answers, and wants them to dig, but they die in its jaws. Killed, it is whole again a week later.
        endings:
          - name: Come for them
            how: Answer it at the rim, go down, and dig out all sixty, calling back the whole time. It takes twenty people three nights, and <bailiff> must be one.
            price: He was right about the rim. It falls on the last night, and each digger must <save dex> or stay under it.
            after: The beast is a heap of earth. The sixty are buried, and everyone knows who stood at the top and kept quiet.
          - name: Tell them that nobody is coming
            how: Say it to the beast's face, in the name of the living, and go on until the last voice has stopped pleading. The last is that of <lost>.
            price: The speaker is never again heard when calling for help, by anyone.
            after: It lies down and does not get up. People answer their doors again, but are slow to run to a cry.
      - text: >-
          It is only an animal, which the fall let out, and it has a litter of twelve. It kept <lost> alive to teach them to talk. She has been teaching them badly for three years,
          on purpose, since they will leave to hunt twelve other countries once they speak well. Their mother eats people to get the words that the litter has not learnt.
        endings:
          - name: Kill the litter
            how: Go in while the mother is hunting, and be waiting when she comes home. She stops fighting when she finds them.
            price: They have the voices of small children, and know what they are saying. <lost> has reared them, and will stand in the way.
            after: The nights are quiet. <lost> comes home and does not speak to anyone. She has hidden one whelp, and feeds it in secret.
          - name: Teach them to be harmless
            how: Kill the mother, and leave someone with <lost> to bring up the litter on mutton and the truth.
            price: It is the work of a lifetime, underground, and takes a flock a month. One of the party must stay or find someone who will.
            after: Twelve great blind things call the lost home across the country. They are always hungry, and so far they have only said so.
      - text: >-
          It imitates nobody. All whom it has swallowed are awake inside it, warm and without pain, and they steer it by vote. They are lonely for their families, and each night they choose whose to send for.
          <lost> was the first, and is their speaker. Every loving word that it says is meant.
        endings:
          - name: Cut it open
            how: By day they sleep. <hunter> knows the soft place behind the jaw, and a lance there kills it in ten rounds.
            price: Nine hundred people wake and die, and have time to say so. Their families hear it in every settlement.
            after: Nothing calls. The party is thanked in public, and there is no house in which it has not killed somebody.
          - name: Carry the vote
            how: Someone must be swallowed, and persuade them to let the living be. Letters from three settlements, asking it, would be enough.
            price: That person does not come out, and must win the vote again every night for ever.
            after: It walks away into the waste. Once a year it comes to the edge of the fields, asks for news, and calls nobody.
    endings:
      - name: Lead it away
        how: Answer it every dusk from a little further off, on fast horses, for twelve nights, and then be silent.
        price: It is left among people who have never heard of it, and who come when they are called.
        after: The country sings again. Refugees begin to cross the border, with rags tied round their mouths, asking who did it.
    clock:
      - {day: 10, deed: "It takes a string of carriers outside <home>, and learns their hails.", sign: "The carriers were heard at the gate of <home.name> last night, asking to be let in. No others will take on the round.", effects: {dear: <home>}}
      - {day: 35, deed: "It lies up beside the way from <near>, and calls from the ditches.", sign: "A child has been crying for a week beside the way out of <near.name>. Five people have been unable to bear it.", effects: {close: <near>}}
      - {day: 80, deed: "<near.ruler> answers it, and it gains a voice that people are used to obeying.", sign: "The ruler of <near.name> was taken through the bedroom wall, and now goes round at night calling the roll.", effects: {kill: <near.ruler>}}
      - {day: 125, deed: "It moves its hunting to the country round <home>, and all that follows it comes too.", sign: "There are tracks right round <home.name> each morning, and birds on the roofs that scream in words.", effects: {roam: <home>}}
      - {day: 175, deed: "It has eaten enough of <near> to call everyone there at once, each by someone dear.", sign: "All <near.name> answered on the same night. They were heard a league off, and sounded glad.", effects: {empty: <near>}}
      - {day: 225, deed: "It begins to call by day. No voice can be trusted unless the lips are seen.", sign: "Woodcutters were taken at noon outside <home.name>, on being called to dinner. Nobody will work out of sight of the gate.", effects: {dear: <home>}}
      - {day: 275, deed: "It learns the voices of the living, and sets <home> against <home.ruler> with things that were never said.", sign: "Everyone in <home.name> has overheard their ruler selling them to the beast. The ruler denied it, and has been driven out.", effects: {depose: <home>}}
      - {day: 320, deed: "It learns to call inside the head, where a thought is answer enough.", sign: "The deaf are being taken. The gate of <home.name> has been walled up, and people sit counting, so as to think of nobody.", effects: {close: <home>, dear: <home>}}
      - {day: 360, deed: "It has no more need to hunt. Each dusk it calls one name from <source>, and that person gets up and goes. The country has lost, and will pay one a night for as long as the beast lives.", sign: "The night calling has stopped. Instead one person leaves each dusk for <source.name>, and the children of <home.name> are no longer given names."}
    hooks:
      - >-
        The innkeeper of <home> hands out gags with the candles. Her son went to be cured of sleep-talking at <outpost>, <outpost.way>, and she is told that he is well.
        Last night she heard him in the yard, asking for his coat. She wants to know which is true.
      - >-
        A cooper of <home> bit through his gag at dusk and said "Yes, love?" to a wife who was eaten in spring. He has until it gets here. He offers his house
        to anyone who can keep him moving until dawn, and afterwards means to follow the tracks to <source>, <source.way>.
    bans: [night watchman, town crier, serenade, lullaby, leucrotta, crocotta, calling wood]
    pieces:
      world-names: [{id: hush, text: the Hushed Country}, {id: earshot, text: Earshot}, {id: unanswering, text: the Dumb Marches}]
      landmarks:
        - name: the Opened House
          needs: [faint]
          text: One wall of a cottage has been dug out by claws as long as scythes. Five beds are untouched, and the sixth is gone. Chalked on the door is THE BEAST CALLED IN HER MOTHER'S VOICE AND SHE ANSWERED.
          do: The beast that hunts by dead people's voices took their daughter, and the family now live in the byre. They give supper to anyone who will help with the wall, and show how to tie a gag that can be slept in.
        - name: the Gag Post
          needs: [faint]
          text: Strips of clean rag hang from a post with many arms. A board reads TRAVELLER, TIE ONE ON BEFORE YOU SLEEP. THE BEAST HAS THE VOICES OF ALL IT HAS EATEN. IT CANNOT FIND YOU UNLESS YOU ANSWER.
          do: Anyone who sleeps in one of the rags cannot answer the beast, nor cry a warning. One rag has been bitten through, and the tracks from its owner's camp lead to <source>.
        - name: the List of Voices
          needs: [faint]
          text: A whitewashed rock is headed THESE ARE EATEN. IF YOU HEAR THEM IT IS THE BEAST. Three hundred names follow, each with what it usually says. The last dozen are in fresh paint.
          do: Copy it, which takes a shift. Whoever has studied the copy has <term advantage> on saves against answering the beast.
        - name: the Shallow Ditch
          needs: [faint]
          text: A carter lies dead under his wheel, a stone's throw from three houses. He called for help all one night, and they took him for the beast that borrows voices. They have brought a great many flowers.
          do: Lift the cart and bury him, which the neighbours cannot face. In return they will open their doors to the party's call on one night, though it may be the beast.
        - name: the Tongueless Bell
          needs: [faint]
          text: A chapel bell lies on the ground, stuffed with fleece. Beside it an old man is teaching a row of children to talk with their fingers. The first lesson is THAT IS NOT FATHER. THAT IS THE BEAST THAT ATE HIM.
          do: A shift on the bench teaches thirty signs, enough to plan a fight in silence and to be trusted at any door in the country.
        - name: the Great Footprint
          needs: [faint]
          text: A footprint twelve feet long has been pressed into the ground, and others lead away <source.direction>. A woman sits in it, listening. She says that the beast had her sister's laugh when it went by.
          do: The prints can be followed to <source> without a guide. They are the beast's. Its left forefoot drags from an old lance wound, so it is slow uphill.
        - name: the Ring of Pikes
          needs: [faint]
          text: Thirty pikes lie snapped round a cold fire, where soldiers waited for the beast that steals voices. None was to speak. The survivor has scratched on a shield, IT ATE THE SERGEANT AND THEN IT CALLED THE ROLL.
          do: Six pikes are sound. Set against the beast's charge, one does double damage and breaks. The beast goes for that pikeman first ever after.
        - name: the Night Pen
          needs: [faint]
          cast: {nurse: person}
          text: A pit has been roofed with a yard of turf, and a parish puts its infants down there each dusk, where they cannot hear the beast call and answer it. <nurse>, who is deaf, goes down with them.
          do: The roof leaks sound, and two infants have begun to stir when the beast calls. For a shift spent cutting more turf, the parish lets the party sleep here in safety.
        - name: the Runner's Ring
          needs: [faint]
          text: A beaten track a mile round has a saddled horse tied beside it. The sign says IF YOU HAVE ANSWERED THE BEAST, RIDE TILL DAWN. DO NOT GO HOME. Huge footprints cut straight across the middle, to a broken saddle.
          do: The beast caught the last rider by cutting across the ring. The horse is lent for one night to anyone who has answered. Ridden in a straight line, it adds three hours to the beast's coming.
        - name: the Widower's Window
          needs: [faint]
          cast: {widower: person he}
          text: <widower> has moved his bed to an open window, and sleeps with his jaw strapped shut. The beast ate his wife, and some nights it comes by with her voice. He has written down everything that she says.
          do: His book shows that the beast keeps to the same round each month. Whoever copies it knows a day ahead when the beast will next call.
        - name: the Dogless Farm
          needs: [faint]
          text: Four small graves lie by a kennel, and the cock and the donkey are buried beyond. The beast ate the farmer and came back calling in his voice, so every animal that might answer was killed. His widow herds the sheep herself, on foot.
          do: She has hidden one dog in the cellar, muzzled. She gives a week's mutton to anyone who will take it away. It growls an hour before the beast comes, and will bark at its master's voice.
        - name: the Ferry Hail
          needs: [faint, river]
          text: A horn hangs by <river>, with its mouth stopped with clay. NO HAILING. THE BEAST HAS THE VOICES OF SIX PASSENGERS AND THE LAST FERRYMAN. SHOW YOUR FACE AND WAVE.
          do: The ferryman's daughter crosses for anyone whom she can see, and never after dusk. She takes no fare from those who will carry a weapon against the beast that ate him.
        - name: the Cast
          needs: [faint]
          text: A pellet the size of a haycock has been coughed up here by the beast, all boots, buckles and hair. People are picking through it with sticks. They want to know whose voices the beast will have after dark.
          do: An hour's search finds <coins 30> and a ring with a name in it. Its owner's family, in the next settlement, still think that he is only lost, and will answer when the beast calls in his voice, unless they are shown the ring.
        - name: the Knocking Door
          needs: [faint]
          text: A lone house has a hole in its door, at the height of a hand. PUT YOUR ARM THROUGH. WE DO NOT ANSWER VOICES, THE BEAST HAS TOO MANY. The wood round the hole is scratched to splinters.
          do: The household feel each arm, and let in anyone whose hand is warm. The scratches were made by a pedlar who had answered the beast. They kept him out, and still have his pack, worth <coins 30>.
        - name: the Searchers' Lanterns
          needs: [faint]
          text: Twelve lanterns lie in a line across the ground, twenty paces apart. A village went out at night calling for a lost boy, and the beast that had eaten him called back. A board gives the thirteen voices to beware of.
          do: The beast ate all twelve searchers. Each lantern has a household's mark, and earns a night's shelter if carried home. One family will not believe it, and means to go out calling for its own after dark.
        - name: the Last Words
          needs: [middle]
          text: Small grey birds cover a heap of rocks. They pick the teeth of the beast that steals voices, and each repeats the last words of one victim. The whole heap mutters "Who's there?" and "Is that you?" and "Coming."
          do: The birds fall silent an hour before the beast arrives. One can be caught with <check dex>, and lives on meat.
        - name: the Decoy
          needs: [middle]
          text: A straw man stands over a staked pit, with a bellows and a reed in his chest, and a cord running off to a hide. He was built to answer the beast and lure it in. The pit is untouched. The hide has been torn open by huge claws.
          do: The beast ignored the reed, and took the trapper when he whispered. The bellows still work, and will drown a sleeper's mumble, if someone stays up to pump.
        - name: the Drummers' Camp
          needs: [middle]
          text: Six families beat pans from dusk to dawn, in shifts, so as not to hear the beast call in the voices of their dead. They have done it for two years. They shout by day as well, and their hands shake.
          do: A night here is safe from any call, and gives no rest. The families feed anyone who takes a turn at the pans.
        - name: the Rubbing Stone
          needs: [middle]
          text: A crag has been polished to a height of twenty feet, and its cracks are full of coarse white hair. Each hair is hollow. When the wind blows across them they sound like breath drawn to speak.
          do: The beast that steals voices scratches itself here. A hair held to the ear whispers one victim's last words. A cord twisted from them hums when the beast is within a mile, and lasts a week.
        - name: the Hunters' Cairns
          needs: [middle]
          text: Fourteen cairns stand in a row, with nothing under them. A broken lance is laid across the first, black for a yard from the point. On a fifteenth, very small, lies a dried tongue.
          do: The cairns are for hunters eaten by the beast. <hunter>, who led them, wounded it behind the jaw, and cut out her tongue so as never to answer their voices. She comes each new moon, and befriends anyone who has added a stone.
        - name: the Oath Wall
          needs: [middle]
          text: Couples have scratched promises on a ruined wall. IF THE BEAST EATS ME I WILL NOT CALL YOU. I WILL SAY THE WRONG NAME SO YOU KNOW. Under several, the one who was left has added YOU DID CALL.
          do: The beast knows whatever its victims knew, so no password is proof against it. A newly married pair are here agreeing on one, and will trust it with their lives unless warned.
        - name: the Stilt Village
          needs: [middle]
          text: A hamlet was rebuilt on poles thirty feet high, and its people felt safe enough to shout back at the beast that calls by night. The poles are still there, bitten off at various heights.
          do: One hut still stands, because its owner was mute. Reaching it takes <thief climb>. It holds the hamlet's savings of <coins 40>, and shows the beast's trail running to <source>.
        - name: the Hushers' Block
          needs: [middle]
          text: A chair with a head strap stands beside a brazier, under a picture of a finger laid to lips. A short queue is waiting. People in grey felt are cutting out tongues, so that their owners can never answer the beast. Those who have had it done lie asleep in a row.
          do: Whoever takes the chair can never answer, speak or cast a spoken spell, and is let into <outpost> as one of the Hushers, the tongueless order that keeps it.
        - name: the Message Stakes
          needs: [middle]
          text: Letters are pegged to the ground all along the beast's path, wrapped round lumps of meat. They begin Dear Mother, and Dear Tom. The senders hope that what it swallows gets to those inside.
          do: The beast swallows them, and some nights later a dead voice quotes from one. The party can put a question to any of its victims this way. The reply is called after dark, and the asker must <save int> or answer.
        - name: the Belly Road
          needs: [strong]
          text: All the beast's tracks join here in a trench, worn smooth and slightly warm. Shoes lie along it, and nightcaps. Every sound made in it runs away <source.direction> like water down a gutter.
          do: It is the quickest way to <source>, and is empty from an hour after dawn until dusk. Anything said in it is heard by the beast in its den.
        - name: the Rescuers' Camp
          needs: [strong]
          text: Windlasses, baskets and a great coil of rope have lain here since a hamlet fell into the ground three years ago. The rope still has the maker's tie on it. Trodden into the ground all about are little plugs of wax.
          do: The rope is sound, and reaches the bottom of <source>. It was never lowered. The wax stopped the rescuers' ears against the sounds from the pit. A wage list names <bailiff> as their leader.
        - name: the Listening Terraces
          needs: [strong]
          text: Seats have been cut in a slope, facing <source.direction>. Some hundreds of people in mourning sit there at dusk with bits between their teeth, to hear the beast call in the voices of their dead. Now and then one takes the bit out, and the rest move away.
          do: Lay an eaten person's belonging on the ground at dusk, and the beast speaks in that voice within the hour. It tells one thing that the person knew. Any listener without a gag must <save int> or answer.
        - name: the Place Without Echo
          needs: [strong]
          text: A bare cliff gives nothing back. A shout goes into it, and there is a pause, and then from a long way off comes the sound of something turning over.
          do: Cracks in the cliff carry every sound to the beast's den at <source>. A shout here after dusk counts as an answer, and draws the beast to this hex, leaving the den unguarded for 2d6 hours.
        - name: the Sloughed Skin
          needs: [strong]
          text: A white hide lies over the rocks like a collapsed tent, sixty feet long. It has no eyeholes. It has a great many other holes, in rows, and each has lips.
          do: The beast that steals voices shed this skin. A cloak cut from it takes a shift, and lasts for a week. The beast ignores the wearer until they touch, but the cloak whispers, and spoils all stealth.
        - name: the Half Hamlet
          needs: [strong]
          text: A street runs up to a crack in the ground and stops. The three houses that are left have their tables laid. Every door has been taken off and stacked, for use as a stretcher, and none has been used.
          do: The rest of the hamlet fell into <source> three years ago, and nobody was brought up. A cellar stair in the last house still goes down into the pit, out of sight of the beast's ramp.
        - name: the Low Murmur
          needs: [strong]
          text: The ground is thin here, and talk comes up through it. People are asking the time, soothing babies and calling cattle. A row of hollows has been worn by the heads of those who lie listening.
          do: The beast's den runs underneath, and by day it talks in its sleep in all its victims' voices. A shift with an ear to the ground gives one true rumour from anywhere in the country, once a week.
      situations:
        - name: The voice in the shaft
          needs: [faint]
          cast: {fallen: person kin, brother: person he kin}
          seen: Someone is calling for help from a cleft in the ground, hoarsely. A family stands fifty paces off with a rope, gagged, in case it is the beast.
          twists:
            - truth: It really is <fallen>, with a broken hip, who will die of thirst <due>. The cleft bends, so no face can be seen. <fallen.his> eldest brother, <brother.first>, has lost two children who went to look at such a voice, and forbids anyone to go near. A climber on the rope could reach the ledge in a turn.
              deadline: {days: 3, now: "The cleft is quiet, and flies go in and out. <brother> sits beside it with the rope, and now answers every voice that he hears.", effects: {kill: <fallen>}}
              says: The beast's got a hole <here.way>, by <here.landmark>, and calls from it even by day.
              fact: False. It is <fallen>, who needs a rope.
              outcomes:
                - {when: Someone goes down, now: "<fallen> lies in a hut here, and will not have the family in. The party, who came, may have a bed whenever it likes."}
                - {when: The cleft is filled in, now: "A plug of stones stops the cleft. The family thank the party for ending the noise. <brother> has noticed that the beast never uses that voice, and has guessed that they buried <fallen.first> alive.", effects: {kill: <fallen>}}
        - name: The first word
          needs: [faint]
          cast: {mother: person she, elder: person}
          seen: A young woman is living in a cart, far from any house, with a child of two. She flinches whenever it babbles. Food has been left for her on a stone.
          twists:
            - truth: The beast ate the husband of <mother>, and calls in his voice. The child has begun to turn its head, and will learn to say "Papa" <due>, which will bring the beast. <elder> has put them out of the village. She can give the child to the Hushers at <outpost>, who will one day cut out its tongue, or find an escort over the border.
              deadline: {days: 14, now: "The cart is matchwood. The child is being reared by <elder>, having been found under a tub. When it answered, <mother> shouted louder and ran, and the beast took her instead.", news: "There's a new voice at night, a young woman's. It only asks if the baby is all right.", effects: {kill: <mother>}}
              outcomes:
                - {when: They are taken out of the country, now: "Wheel ruts lead away. <mother> has left the party her husband's boar spear, and a list of the pet names that the beast will try."}
                - {when: The child is given to the Hushers, now: "<mother> lives in the cart alone, and goes to <outpost> weekly to look through a hatch. She knows its doors and hours, and is changing her mind."}
        - name: The mimic's trade
          needs: [faint]
          cast: {player: person, town: settlement}
          seen: Someone in a player's patched coat is sitting behind a rock, saying "Let me in, it's cold" in one voice after another. Beside the rock are some huge wooden feet.
          twists:
            - truth: <player> counterfeits the beast that calls in dead people's voices. Households lie with their heads under the blankets while the barn is emptied. Lately a man of <town> paid to have a neighbour tricked into answering, and the neighbour ran all night and burst his heart. The player wants to stop, but the man threatens to tell unless a second neighbour is killed the same way.
              secret: The takings, <coins 110>, are inside one of the wooden feet, which are for faking tracks.
              says: The beast has been at three farms by <here.landmark>, <here.way>. It took nobody, but the barns were empty by morning.
              fact: False. The thief is <player>, who mimics its voices.
              outcomes:
                - {when: The player is given up to the farmers, now: "A stake stands here, with a bitten rope. The farmers made <player> answer the real one, and it has had all those voices since.", effects: {kill: <player>}}
                - {when: The player is freed from the employer, now: "<player> lives quietly here, and can do any voice after one hearing. <player.first> will do it for the party, even within hearing of the beast."}
        - name: The man who came home
          needs: [faint]
          cast: {sailor: person he kin, wife: person she kin}
          seen: A man with a traveller's bundle sits outside a shuttered house, begging to be let in. A sign on the door says MY HUSBAND IS EATEN. THAT IS THE BEAST, WITH HIS VOICE.
          twists:
            - truth: <sailor> has been abroad for four years. The beast ate his twin, who had the same voice. His wife, <wife.first>, is blind, has resisted that voice every night for a year, and has a billhook ready for anything that touches her. He knows nothing of the beast, and will answer as soon as it calls as his brother. She would know him by a scar on his palm.
              outcomes:
                - {when: She is convinced, now: "<sailor> and <wife> keep house, and he never speaks, since she cannot bear it. They lodge the party, and he will carry letters over the border."}
                - {when: He is persuaded to go away, now: "<wife> lives alone, and is proud of having held out. <sailor> sleeps in a ditch nearby and does her chores unheard. He would join any hunt for the beast."}
        - name: The rescuer
          needs: [faint]
          cast: {digger: person}
          seen: Someone with a miner's blue scars is walking away from the <source.direction>, with both ears stopped with pitch. A placard says THE BEAST CALLS ME BY NAME. DO NOT CAMP NEAR ME.
          twists:
            - needs: [truth-1]
              truth: <digger> was sent to rescue sixty people who fell into <source>, but was ordered to keep silent on the rim while they died. They saw the lamps, and called for a month. The beast grew out of that calling. <digger.first> would go back and dig them out, if anyone else would.
              outcomes:
                - {when: The party promises to dig, now: "<digger> is here, sharpening twenty spades, and has marked on a plan of <source> where the sixty lie."}
                - {when: The story is made public, now: "<digger> has been stoned to death by kin of the sixty. They camp here, and want help in finding <bailiff>.", news: "They were alive down the Throat, for a month, and the rescuers knew it.", effects: {kill: <digger>}}
            - needs: [truth-2]
              truth: <digger> was let down <source> on the day that a hamlet fell into it, and saw the beast curled round its newborn litter. <lost> was among them, alive, and signed for silence. <digger.first> told her father <bailiff.first> that nobody had lived, and has her hair ribbon.
              outcomes:
                - {when: The ribbon is taken to her father, now: "<digger> waits here to guide the party down. <bailiff> has sent his sword, and word that he will come when they are ready."}
                - {when: The party keeps the secret, now: "<digger> has gone over the border, leaving the ribbon and a plan of the nest. The young know that ribbon's smell, and will not bite its wearer."}
            - needs: [truth-3]
              truth: <digger> once talked with the beast across a chasm, and was saved by the dawn. A dead workmate spoke from it, and explained that all the eaten are awake inside, and vote each night on whom to fetch. He misses <digger.first>, and will go on proposing that name until he wins.
              outcomes:
                - {when: The digger is got out of the country, now: "A placard lies on the ground. On the back <digger> has listed those inside who vote against fetching anyone. They will help if called by name."}
                - {when: The digger is allowed to answer, now: "Two plugs of pitch lie in a great footprint. <digger> speaks for the party inside the beast, and shouts a warning when it is coming for them.", effects: {kill: <digger>}}
        - name: The deaf drover
          needs: [faint]
          cast: {guide: person, master: person}
          seen: A string of gagged travellers is following a guide who wears a gold chain and a painted ear, crossed out. Only the deaf can keep watch against the beast's voices, and they are well paid.
          twists:
            - truth: <guide> only pretends to be deaf, and has grown rich by it. Every night for a year the beast has called in the voice of the guide's dead daughter, and <guide.first> is close to answering. <master>, who has six children in the string, has begun to suspect. The guide asks the party to take over before nightfall.
              says: Hire <guide.first>, by <here.landmark>, <here.way>. Deaf as a stone, and never lost a traveller.
              fact: Half true. <guide> hears everything.
              outcomes:
                - {when: The party takes the string through, now: "<guide> has retired to a cellar here, and teaches the trick of not answering. A week's lessons give <term advantage> against any call."}
                - {when: The guide is exposed, now: "<master> had the guide's ears put out with an awl. <guide> still works this way, truly deaf, and will never hear the daughter's voice again."}
        - name: The huntress
          needs: [middle]
          seen: A lean woman is boiling glue beside a lance twenty feet long. She looks at the party's mouths, and holds up a slate that says CAN YOU KEEP QUIET.
          twists:
            - truth: <hunter> hunts the beast, and cut out her own tongue so as never to answer it. To lance the soft place behind its jaw, she needs someone to answer it and stand still as bait. She has a volunteer, a lad of sixteen who thinks that he will be pulled clear. There will be no time for that. She means to try <due>, and would rather have someone who knows the risk.
              deadline: {days: 12, now: "The long lance lies in two pieces. <hunter> is alive, with one arm, and is making another. The beast has a lad's voice now, which says, Pull me up.", news: "A huntress used a lad as bait for the beast. It has him, and her arm."}
              says: There's a woman <here.way>, by <here.landmark>, who made it bleed. She's hiring.
              fact: True. <hunter> is hiring bait.
              outcomes:
                - {when: One of the party offers to be the bait, now: "<hunter> has sent the lad home, and waits here with the lance. She will fight wherever the party chooses, and her first blow takes a third of its <term hp>."}
                - {when: The lad is told the truth, now: "<hunter> works alone, and has turned her slate to the wall. The lad has gone to the Hearkeners, who protect the beast, and told them where she sleeps."}
        - name: The bailiff's hut
          needs: [middle]
          seen: A hut has been built with no door on the side facing <source.direction>. A grey man in the rags of an official's gown is sitting against that wall, with a stick between his teeth.
          twists:
            - needs: [truth-1]
              truth: <bailiff> left sixty people to die in <source>, reckoning that the loose rim would kill thirty rescuers to save ten. The beast grew out of their calling. His daughter was one, and he shows his figures to anyone. At night it says in her voice, "It's all right, my father will be here soon."
              outcomes:
                - {when: He is brought to say that he will go down, now: "<bailiff> is splicing rope, and will follow the party to <source>. He knows to a yard where the rim will fail."}
                - {when: He is left out for the beast, now: "The hut is flat. The beast has a new voice, which goes through a column of figures. His papers are here, and show where the sixty lie.", effects: {kill: <bailiff>}}
            - needs: [truth-2]
              truth: <bailiff> lost his daughter <lost.first> when a hamlet fell into <source>, but the beast has never used her voice. It keeps her alive to teach its young to speak. Lately he has heard them reciting a rhyme of his, with one wrong word in each line. He has written it down, and not seen that the wrong words' first letters spell ALIVE.
              outcomes:
                - {when: He is shown what the mistakes spell, now: "<bailiff> has shaved, and put on a sword. He gives the party his seal, which commands twenty men from <near>."}
                - {when: The party sends a rhyme back, now: "<bailiff> sings towards <source> each noon, and small voices reply. By this means <lost> answers one question a week."}
            - needs: [truth-3]
              truth: All whom the beast has eaten are awake inside it, and vote on whom to take next. Their speaker is <lost>, daughter of this man, <bailiff.first>. She comes weekly for his advice, and he raps on the wall so as not to answer aloud. He has been choosing victims for her, from those who will be least missed.
              outcomes:
                - {when: He is persuaded to plead with her, now: "<bailiff> has let himself be swallowed, to argue with her. His list is nailed to the wall, and shows who will be called for the next month.", effects: {kill: <bailiff>}}
                - {when: He is left to go on advising, now: "<bailiff> keeps the party's names off the list, and will put on any name that they give him, without asking why."}
        - name: The answerer
          needs: [middle]
          cast: {runner: person she, town: settlement}
          seen: A woman lies asleep in full daylight beside a foundered horse. Her feet are wrapped in bloody rags, and she is smiling.
          twists:
            - truth: <runner> answers the beast on purpose, every dusk, and runs. While it is after her it calls nobody else, and <town> has not lost a soul for seven weeks. They think that it is their prayers. Her last horse is dead, and her feet will fail <due>.
              deadline: {days: 4, now: "A line of small, red footprints ends in a large one. The beast has a breathless voice now, which says, This way, you brute.", news: "The beast is back at <town.name>, after all their praying.", effects: {kill: <runner>, dear: <town>}}
              says: They've found a prayer at <town.name> that keeps it off.
              fact: False. <runner> draws it off, near <here.landmark>.
              outcomes:
                - {when: The town is brought to share the running, now: "Six riders of <town> take it in turns, from a stable here. <runner> trains them, and will draw the beast off the party on any night named.", news: "They're running the beast in relays at <town.name>."}
                - {when: She is made to stop, now: "<runner> sits with her feet in a bucket, counting those whom <town> has lost since. She can tell the party which ground slows the beast."}
        - name: The key to the strongbox
          needs: [middle]
          cast: {heir: person, servant: person}
          seen: A well-dressed person is drilling a ragged one in a list of questions. A stake and a chain have been set up nearby, and a long way off, a chair.
          twists:
            - truth: The beast ate a miser, and knows what he knew. <heir> has bought the debts of <servant>, who is to be chained to the stake <due>, answer the beast, and ask where the money is before being eaten. The heir will listen from the chair. The servant's family go free in return. The servant has agreed, and cannot get the questions right for shaking.
              secret: The money, <coins 200>, is under the miser's hearth. His will, in the heir's coat, forbids anyone to mend that hearth.
              deadline: {days: 5, now: "A chain hangs from a stake. <heir> is looking for another debtor, since the first only screamed.", effects: {kill: <servant>}}
              outcomes:
                - {when: The debt is paid or the money found, now: "<servant> has pulled up the stake and built a hut with it, and will carry for the party anywhere, by day."}
                - {when: The heir is chained there instead, now: "The chair lies on its side. At night two voices go by, quarrelling about money. <servant> has the heir's horse and papers, and is afraid of the party.", effects: {kill: <heir>}}
        - name: The tongue tithe
          needs: [middle]
          cast: {band: group husher, singer: person}
          seen: <band> have surrounded a sheepfold, and are heating an iron. Inside it, somebody is singing.
          twists:
            - truth: <singer> answers the beast while asleep, chews through any gag, and has twice brought the beast down on a household and got away. Five others died. The Hushers, who silence such people, have come to cut out the singer's tongue. <singer.first> is the last who knows the country's old songs, and asks for time to teach them to someone. The Hushers will wait until the iron is hot.
              outcomes:
                - {when: The singer is taken under the party's guard, now: "<singer> lives here in a deep cellar, teaching songs. One of them makes all the beast's voices join in, and it stands still for three rounds."}
                - {when: The Hushers do their work, now: "<singer> keeps sheep here, and beats time on a hurdle. The Hushers count the party as friends, and will admit them to <outpost>."}
        - name: The thing in the trap
          needs: [strong]
          cast: {trapper: person}
          seen: A white lump as big as a calf lies under a fallen deadweight, in a ring of blood. It is saying "Please" in a small voice. <trapper> has been standing over it with an axe for some time.
          twists:
            - needs: [truth-1]
              truth: The trap tore a piece off the beast. The beast grew from the cries of sixty people left to die in <source>, and this piece, all earth and thatch, has the voice of one boy among them. He asks whether they have got the rope yet. If anyone says "I've got you" and lifts him out, it falls to clean soil, and that voice is never heard again.
              outcomes:
                - {when: It is lifted out, now: "Flowers grow on a heap of soil. <trapper> is telling everyone that the beast will die if its dead are dug out, and has found six who will dig."}
                - {when: It is chopped up, now: "The pieces have crawled back to <source>. The beast has a boy's voice that knows the party by name, and <trapper> has taken to drink."}
            - needs: [truth-2]
              truth: It is one of the beast's twelve whelps, on its first night out. It talks of Teacher, who is <lost>, a captive in <source>. She has taught it to speak badly on purpose, so it says "Please" for everything. Its mother will trade one night's peace for it, or pull down a town.
              outcomes:
                - {when: It is freed, now: "<trapper> has left the trade. A lame whelp waits here at dusk, and will lead the party to Teacher by a way that its mother cannot fit through."}
                - {when: It is killed, now: "<trapper> shows a small white hide. The mother has lain across the way from <near> ever since, calling in a voice that is nobody's but her own.", effects: {close: <near>}}
            - needs: [truth-3]
              truth: The trap tore a piece off the beast, and in it is the mind of a woman eaten two years ago. She knows <trapper.first>, and asks after the children. She explains that all the eaten are awake inside the beast, and vote on whom it takes next. She will die by dawn unless she is carried back to <source>.
              outcomes:
                - {when: She is carried back, now: "<trapper> has broken up the trap. Those inside the beast owe the party a hearing, and it will stand for one turn to give it."}
                - {when: She is kept company until she dies, now: "A small grave has a woman's name on it. <trapper> knows now what killing the beast would be, and still thinks that it should be done."}
        - name: The family outing
          needs: [strong]
          cast: {father: person he kin, girl: person she kin}
          seen: A man and four children in their best clothes are eating a meal on the beast's own path. None has a gag. The eldest girl is not eating.
          twists:
            - truth: The beast ate the wife of <father>. He has heard it ask for the family in her voice every night for a year, and has decided that they should all be together. They will answer on her birthday, <due>. His eldest daughter, <girl.first>, does not want to, and will not leave the little ones. He is gentle, and has a knife for anyone who interferes.
              deadline: {days: 2, now: "A cloth is spread on the ground, with five plates. <girl.first> is hiding nearby with the youngest, whose mouth she held. She needs taking somewhere.", effects: {kill: <father>}}
              outcomes:
                - {when: The children are taken from him, now: "<girl.first> keeps house for three children in a cave, and knows every bolt-hole round <source>. Both parents call to them now.", effects: {kill: <father>}}
                - {when: He is talked into waiting, now: "<father> camps here with his children, and has given the party a season to find out whether it is really her. He will believe what they tell him."}
        - name: The beast asleep
          needs: [strong]
          cast: {beast: creature caller, picker: person}
          seen: A white ridge lies across the way, rising and falling. It is murmuring all along its length. A small figure in felt shoes is climbing on it with a sack.
          twists:
            - truth: The ridge is <beast.who>, the beast that steals voices, asleep where dawn caught it. Rows of mouths run down its sides. <picker> lives by pulling rings and purses from between their lips. Any spoken word wakes it. Each sleeping mouth asks a question as one passes, and a climber must <save int> or reply.
              secret: The sack holds <coins 140>. A lance head is still lodged behind the jaw, and could be driven deeper.
              outcomes:
                - {when: It is wounded and driven home, now: "Black blood has killed everything for fifty yards. The beast never lies out now, and is an hour slower in coming. <picker> is ruined, and sells news of the party."}
                - {when: It is left asleep, now: "A long hollow shows where it lies on some mornings. <picker> sells felt shoes at <price 5>, and will guide the party over it or into <source>."}
      settlement-looks:
        - {id: gags, text: "Everyone in <town> wears a gag round the neck, ready for dusk, when the beast calls in the voices of those it has eaten. Rich people's are embroidered. Nobody looks round at a greeting."}
        - {id: gaps, text: "Every tenth house in <town> has a hole in it the size of a wagon, where someone answered the beast. The rest have their windows packed with wool. The market is conducted on the fingers."}
        - {id: names, text: "The people of <town> have given up their names, so that the beast cannot call them in a dead friend's voice. They wear coloured patches instead, and throw pebbles to get each other's attention."}
        - {id: mill, text: "A great wooden rattle stands over <town>, turned all night by a treadmill, to drown the voices of the eaten when the beast comes calling. Everyone is grey for want of sleep."}
        - {id: wall, text: "A path has been worn right round <town> by something with feet like cart beds. At dusk the bereaved are locked in the cellars by their neighbours, before it starts to call in the voices of their dead."}
      streets-by-day:
        - id: pinned
          text: A child is pinned under a fallen cart in <street>, screaming, and everyone walks on with set faces. They have learnt never to heed a cry, for fear of the beast. Lifting the cart takes <check str>.
        - id: practice
          text: A mother is teaching her twins not to answer the beast, by calling them sweetly from behind a wall and slapping the one who does. She offers <coins 1> for a stranger's voice to practise on.
        - id: deaf-guide
          text: "Three merchants bid on their fingers for a deaf porter, who cannot be lured by the beast. He offers himself to the party instead, unpaid, if they will take him to <source> to look for his wife's bones."

      streets-by-night:
        - id: own-voice
          text: From the next lane, someone whom one of the party has lost asks them to come and help with a gate. It is the beast, calling from miles off, and it will come for whoever replies.
        - id: sleep-talker
          text: A man runs by with his wife over his shoulder. Her gag slipped and she answered the beast in her sleep, an hour ago. The neighbours have put them out, and he begs for a horse to keep her ahead of it until dawn.

      products:
        - name: gags
          text: Saddlers in <town> sell a padded sleeping gag with a lock, at <price 4>. Its wearer cannot answer in the night, or cry a warning.
        - name: ear wax
          text: Plugs of black wax are sold at every door in <town>, <price 1> the pair. They give <term advantage> against any voice, and their wearer is always surprised.

      troubles:
        - id: screams
          cast: {killer: person}
          text: Nobody in <town> goes to a cry after dark, for fear of the beast, and three people have been murdered in the street at leisure. <killer>, who lights the lamps, robs and kills them, and leaves blood on the beast's path so that it is blamed. One widow has noticed that it never uses their voices. She is to be next, <due>.
          deadline: {days: 6, now: "A fourth has gone from <town>, a widow who screamed for a quarter of an hour. <killer> has bought a house, and asks strangers where they will be walking.", news: "The beast is taking people in <town.name> who never answered it."}
          outcomes:
            - {when: The lamplighter is caught, now: "<town> has a night watch again, of deaf people led on strings by gagged ones. It turns out for the party at any hour.", effects: {kill: <killer>}}
            - {when: The widow is got away, now: "The killings in <town> have stopped for the present. <killer> still lights the lamps, and leaves the one outside the party's lodging dark."}
        - id: orders
          cast: {deputy: person}
          text: The beast ate the last ruler of <town>, who was loved, and who now gives orders from beyond the wall each night. They are good orders. <deputy> writes them down, and half the place obeys them instead of <town.ruler>. The latest is to take down the gate for repair, which would let the beast in.
          outcomes:
            - {when: The voice is discredited, now: "<town> keeps its gate shut and obeys <town.ruler>, who is a worse governor and knows it. The party may ask any favour of the watch."}
            - {when: The old ruler's party wins, now: "<town> is excellently governed from outside, by night. It loses one person a month, always someone troublesome.", news: "They take their orders from the beast at <town.name>.", effects: {depose: <town>}}
        - id: fire
          cast: {watch: person}
          text: A street of <town> burnt with its people in it, because a cry of fire at night is one of the beast's tricks. <watch> saw the flames and dared not shout. The survivors will put <watch.him> outside the wall <due>, with no gag.
          deadline: {days: 5, now: "<watch> has been put out and eaten, and cries fire round <town> every night. Nobody will take the post, and the thatch is very dry.", effects: {kill: <watch>}}
          outcomes:
            - {when: The town is given an alarm that needs no voice, now: "A cord runs from the tower of <town> to every sleeper's toe. <watch> holds the end, and would die for the party."}
            - {when: The sentry is smuggled out, now: "<town> has nobody to blame, and has begun on the neighbours who lay still. Little work is done.", effects: {dear: <town>}}
        - id: midwife
          cast: {midwife: person she, wife: person she, beasts: lair}
          text: Women in labour cry out and answer anything, and the beast has learnt to come to <town> with their mothers' voices. <wife> is near her time, which comes <due>. <midwife> knows a cave deep enough, but <beasts> have it.
          deadline: {days: 10, now: "A house in <town> has lost its gable. The baby lived. <midwife> answered first, on purpose, and now there is no midwife.", effects: {kill: <midwife>}}
          outcomes:
            - {when: The cave is cleared, now: "The women of <town> go underground to give birth, and shout as they please. The first child has been named after one of the party.", effects: {clear: <beasts>}}
            - {when: The beast is drawn off for the night, now: "<wife> has a daughter. Five more women of <town> are expecting, and <midwife> has given the party the dates."}
        - id: lodger
          cast: {host: person}
          text: The beast calls round <town> in the voices of its dead, but has taken only strangers for a year. <host> loosens the gags of sleeping guests, so that they answer it and townsfolk are spared, and lodges them in a flimsy room at the back. Everyone knows, and is very kind to travellers.
          outcomes:
            - {when: The practice is stopped, now: "Travellers sleep safe in <town>, and it loses one of its own each month. After every loss, someone tells the party the name."}
            - {when: The party keeps quiet, now: "The party has the best room in <town>, free, with stone walls. The back room has been rebuilt again, and a pedlar is unpacking in it."}
      residents:
        - {id: gagmaker, job: saddler, text: "<them> makes the best gags in the country, at <price 5>, and no wearer has ever answered the beast. <them.first> goes without, and means to answer when it calls as a dead son. Anyone who talks the saddler out of it is fitted free."}
        - {id: recorder, job: scribe, text: "<them> sits on the wall at night and lists the beast's voices. Three belong to people who are still walking about the town. They are runaway convicts, living under the names of eaten travellers. <them.first> wants them looked into."}
        - {id: deaf, job: porter, text: "<them> was born deaf and used to be pelted in the street, and now has the only safe night's sleep and a seat on the council. <them.first> will guide the party by night, but will spoil any plan to kill the beast, for fear of being nobody again."}
        - {id: sister, job: dyer, text: "<them> quarrelled with a sister on the day that the beast took her, and is called every night with an apology. <them.first> wants a reply carried to <source>, in writing, since a spoken one would bring the beast."}
      rumours:
        - {id: whisper, text: "It's safe to answer the beast if you only whisper. My cousin does it all the time.", fact: "False. A whisper is an answer, and the cousin was eaten last night."}
        - {id: many, text: "There are hundreds of those beasts. The calling was heard at <home.name> and <near.name> on the same night.", fact: "False. One beast hunts, and it throws its voices for miles."}
        - {id: dawn, text: "The beast loses you at sunrise, and goes home to <source>, <source.way>. If you've answered, get a horse.", fact: "True. It is blind, and sleeps by day."}
        - {id: lamp, needs: [truth-1], text: "The beast's oldest voices never call you by name. They just say, We're down here.", fact: "True. They are the sixty who were left alive in <source>."}
        - {id: wax, needs: [truth-1], text: "When the hamlet fell in, the rescuers bought every candle in <near.name>, so they must have searched very hard.", fact: "False. They stopped their ears with the wax, so as not to hear the survivors in <source>."}
        - {id: small, needs: [truth-2], text: "There's children's voices out by <source> that don't belong to any child that's missing. They say things backwards.", fact: "True. They are the beast's litter, and its captive <lost> is teaching them to speak badly."}
        - {id: teacher, needs: [truth-2], text: "The beast's got a taste for scholars. It's had two schoolmasters and a priest this year.", fact: "Half true. It is collecting words for its young."}
        - {id: news, needs: [truth-3], text: "Mother's been eaten two years, and last night she knew about my baby. Who told her?", fact: "A neighbour, who was eaten last month. They are all awake inside the beast."}
        - {id: mad, needs: [truth-3], text: "The beast's going mad. It stands still for an hour at dusk, shouting aye and no.", fact: "Wrong. Those whom it has eaten are awake inside it, and are voting on whom to take."}
      weather:
        - {id: carrying, text: "Still, clear air in which sound carries for miles. People are gagged well before dusk."}
        - {id: gale, text: "A roaring wind, in which nothing can be heard. Everyone is out of doors, talking and talking."}
        - {id: fog, text: "Thick haze. No face can be seen at ten paces, so nobody replies to anybody."}
        - {id: mutter, text: "A low wind from the <source.direction>, with the ends of words in it."}
      monsters:
        - name: caller
          plural: callers
          kind: monster
          tags: [talks, man-eater, nocturnal, great]
          hd: 10
          ac: 5 [14]
          damage: 2d6
          morale: 9
          number: "1"
          lair: "1"
          where: [land]
          needs: [strong]
          look: Sixty feet of white hair on a mole's hands, with no eyes. Human mouths run in rows down both its sides.
          special: Finds only those who have answered it or struck it since dawn. Swallows anyone whom it kills, and has that voice next round. Goes home when half killed.
          want: An answer.
          doing: [Trying one voice after another on an empty house, Dragging itself home with all its mouths yawning, Lying with its chin on the ground and asking who is there]
          clues: [A trench with handprints a yard deep on either side, A hollow white hair as long as a spear]
          fresh-clues: [A friendly voice at the very edge of the light, A crowd approaching with no footsteps]
        - name: husher
          plural: hushers
          kind: folk
          tags: [talks]
          hd: 1
          ac: 7 [12]
          morale: 9
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A figure in grey felt from head to foot, with a slate at the belt and a pair of tongs.
          special: Makes no sound, and surprises on 4 in 6. On a hit it may gag instead of wounding, unless the victim can <save dex>. Talks only by slate and fingers.
          want: Quiet. Each of them once answered the beast, and saw it wreck a household.
          doing: [Wrapping a hinge in rag, Holding a sleeper's jaw shut, Quarrelling furiously on the fingers]
          clues: [Blurred footprints with no edges, A slate pencil worn to a stub]
          fresh-clues: [A smell of hot iron, The squeak of writing]
          sounds: [a pencil on slate, breathing and nothing else]
          alarm: Put out the lights, pull the cords that wake the rest, and close in along the walls.
        - name: hearkener
          plural: hearkeners
          kind: folk
          tags: [talks]
          hd: 2
          ac: 8 [11]
          morale: 10
          number: 1d4+1
          lair: 2d4
          where: [land, underground]
          look: A mourner with a horn ear-trumpet and a bridle bit, and eyes that have not slept at night for years.
          special: Fights in the dark without penalty. Asks sudden friendly questions; by night, whoever replies must <save int> or have answered the beast as well. Thunder or a bell stuns it for a round.
          want: To hear the beast call in a dead loved one's voice each night, and to keep it from harm.
          doing: [Lying with an ear to the ground, Combing white hair out of a broken snare, Mouthing one half of a conversation]
          clues: [A wooden bit chewed nearly through, A hollow in the ground the shape of a cheek]
          fresh-clues: [A jingle of harness with no horse, Somebody weeping happily]
          sounds: [a long attentive silence, teeth grinding on wood]
          alarm: Call out a greeting in the dark, and go for whoever replies.
        - name: tooth-bird
          plural: tooth-birds
          kind: bird
          tags: [flier, man-eater]
          hd: 1
          ac: 7 [12]
          morale: 6
          number: 1d6
          lair: 2d6
          where: [land]
          look: A bald grey bird that cleans the beast's mouths, and has one scrap of somebody's last words.
          special: Pecks at gags, and on a hit by night tears one off. The flock scatters from anyone who screams back.
          want: That somebody should answer the beast, so that there will be scraps.
          doing: [Asking who is there from a high place, Unpicking a knot, Following the party and learning a cough]
          clues: [Droppings with threads of rag in them, A grey feather stuck to a tooth]
          fresh-clues: [The same two words from several directions, Wings settling just after dusk]
          den:
            name: the Muttering Roost
            seen: A dead tower of rock is hung with nests, all woven from gags. It sounds like a sickroom.
            truth: <them> fly ahead of the beast and pick off sleepers' gags, so that they answer it and leave scraps. Each repeats the last words of someone whom it fed on. One has the last words of a murdered reeve, which name his killer. Burning the roost would halve the deaths for miles, but families come here to hear their dead, and will defend it.
            signs:
              - A gag lies on the ground, with its knot neatly picked.
              - Something overhead says "Is that you, dear?" and flies on.
              - A bedroll lies in a great footprint, with small three-toed tracks all round the pillow.
            says: Tie your gag with wire if you sleep <here.way>. The birds there have learnt knots.
        - name: forsaken
          plural: forsaken
          kind: undead
          tags: [talks, nocturnal]
          hd: 2
          ac: 8 [11]
          morale: 9
          number: 1d3
          lair: 1d4+2
          where: [land]
          look: Someone who died calling for help within earshot of a house, with the mouth stretched to the breastbone.
          special: Whoever it hits must <save wis> or go unheard and unheeded by friends for a turn. It will not harm anyone who runs towards it with empty hands.
          want: To ask the neighbours whether they heard.
          doing: [Beating slowly on a door, Dragging the leg that was broken, Standing under a window with its mouth open]
          clues: [Fingernails stuck in a doorpost, A crawler's track that passes three houses]
          fresh-clues: [A cry worn down to a creak, A knocking low down]
          den:
            name: the Deaf Side
            seen: A sunken lane runs behind a row of shuttered houses. Figures stand in it at dusk, looking up at the windows.
            truth: <them> were a coachload that overturned here, and took all night to die. The householders took their cries for the beast that steals voices, and stayed in bed. The dead will rest if one householder comes out to them by night, with a lantern and blankets.
            signs:
              - HELP has been scratched on a stone, and under it, later, I KNOW YOU ARE THERE.
              - A shutter has been stroked until the paint is gone.
              - A coach lamp lies in the way, with a hand's bones through the ring.
            says: Nothing happened in the lane <here.way>. We never heard a thing.
      encounters:
        - {id: string, who: pilgrim, number: 2d4, doing: "Leaving the country gagged and roped together, so that none can run to the beast's voices", clues: ["Footprints in a very exact line", "Many people breathing through their noses"]}
        - {id: wax, who: pedlar, number: "1", doing: "Selling gags and ear wax against the beast that calls, in dumb show", clues: ["A dropped plug of beeswax", "A pack with all its bells tied up"]}
        - {id: bold, who: bandit, number: 1d4+1, doing: "Robbing a screaming man beside a house, whose people take him for the beast", clues: ["A cut purse, in plain view of a window", "A cry for help, and shutters closing"]}
        - {id: hunt, who: soldier, number: 1d4+1, doing: "Coming back from hunting the beast, and flinching at their dead captain's voice", clues: ["A boar spear bitten in half", "Marching feet, with nobody calling the step"]}
        - {id: birds, who: tooth-bird, number: 1d4, doing: "Squabbling over a nightcap, in the voices of the beast's last meal", clues: ["Grey feathers round a huge footprint", "Someone saying 'Coming, coming' from overhead"]}
        - {id: left, who: forsaken, number: "1", doing: "Still calling for the help that never came, because it was taken for the beast", clues: ["A rusted mantrap, dragged a long way", "A hoarse voice that has stopped expecting anything"]}
      factions:
        - name: the Hushers
          id: hushers
          members: husher
          cast: {town: settlement}
          seen: Tongueless people in grey felt, who hold that the beast will starve if nobody can answer. They take in infants and sleep-talkers. They used to wait to be asked.
          leader: <leader> said "Come in" to the beast one night, half asleep. It brought the house down on seven people.
          want: One whole year in which nobody in the country speaks, by consent or otherwise.
          quarrel: <rival> keep the beast fed. The Hushers have a jar set aside for their tongues.
          offer: A night's safe sleep underground whenever it is wanted, for bringing in a sleep-talker who is being hidden in <near>.
          hall: <us> have a house with quilted doors. People go in by twos, one holding the other's hand.
          steps:
            - {deed: "They forbid speech after noon in <home>, and silence its market.", sign: "The carriers will not trade at <home.name>, where a man was flogged for crying his wares.", effects: {dear: <home>}}
            - {deed: "They go round <town> by night, listening at windows for those who talk in their sleep.", sign: "People are missing from their beds near <town.name>, with no hole in the wall.", effects: {roam: <town>}}
            - {deed: "They bar the way from <near> to anyone who has a tongue.", sign: "The Hushers have a chair and a brazier on the road from <near.name>, and the toll is a tongue. Most travellers turn back.", effects: {close: <near>}}
            - {deed: "<town.ruler> speaks against them, and they cut out the tongue that did it.", sign: "The ruler of <town.name> spoke against the Hushers, and has lost both tongue and office.", effects: {depose: <town>}}
            - {deed: "They take <town>, and cut out the tongue of every grown person.", sign: "The Hushers hold <town.name>. Every grown person there has had the tongue cut out.", effects: {take: <town>}}
            - {deed: "They come to <home>, to do the same there, since nobody has been eaten in <town>.", sign: "The Hushers hold <home.name>, and are laying felt in its streets. People are to give up their tongues in order of age.", effects: {take: <home>}}
          agents:
            - A chambermaid here listens at doors for <us>, and chalks those behind which anyone mumbles.
            - One of <us> has kept his tongue, and hides it. He goes out to a cave once a week to shout.
          signs:
            - A gate has been bound in felt, and the gravel on either side of it swept away.
            - A string of dried tongues hangs from a pole, with a slate that says THESE SAVED THIRTY LIVES.
            - Every songbird's nest for a mile has been pulled down.
          doing: [Carrying a padded cradle, Burying a fiddle, Showing a slate to a frightened family]
          clues: [A shred of grey felt, Cold charcoal and a spot of blood]
          fresh-clues: [A shadow with no footfall, Tongs clicking once]
        - name: the Hearkeners
          id: hearkeners
          members: hearkener
          cast: {town: settlement}
          seen: The bereaved, who follow the beast about with ear-trumpets and bits in their mouths. It is all that is left of their dead. They spring the hunters' traps, and see that it does not go hungry.
          leader: <leader> has lost three children to the beast, and has gone out to hear their voices every night for two years.
          want: That the beast should live for ever, and be fed on people whom nobody will miss.
          quarrel: <rival> would starve the beast, and nine hundred voices with it. The Hearkeners call that a massacre.
          offer: A question put to any of the eaten, and the answer, for breaking the lance of <hunter>.
          seat:
            name: the Listening Post
            seen: A funnel of hides and poles, as high as a barn, lies on its side with its mouth to the <source.direction>. People wait at the narrow end, holding keepsakes.
          steps:
            - {deed: "They go round <near> filling in pits and cutting snares, and beat those who set them.", sign: "Trappers are coming back to <near.name> with broken hands.", effects: {roam: <near>}}
            - {deed: "They buy up the wax and rag of <home>, and burn it.", sign: "There is not a candle or a clean gag to be had in <home.name>, and people are trading food for them.", effects: {dear: <home>}}
            - {deed: "They keep a false inn on the way from <town>, and trick the guests into answering the beast.", sign: "Nobody who left <town.name> this month has arrived. The beast has their voices.", effects: {close: <town>}}
            - {deed: "<near.ruler> puts a price on the beast, and they cut the ruler's gag in the night.", sign: "The ruler of <near.name> put a price on the beast, and has been eaten. The gag was found cut.", effects: {kill: <near.ruler>}}
            - {deed: "They take <town>, where most have someone inside it, and open the gates at dusk.", sign: "The beast lies in the market place of <town.name> at night, with people sitting against it.", effects: {take: <town>}}
            - {deed: "They persuade <town> that it is cruel to keep families apart.", sign: "The people of <town.name> put their houses in order, stood in the street, and said, Here we are.", effects: {empty: <town>}}
          agents:
            - A kind widow visits the newly bereaved for <us>, and tells them where to stand to hear best.
            - The gaoler here lets <us> have a vagrant now and then, and in return hears his son say goodnight.
          signs:
            - A pit trap has been filled in, and a wreath laid on it.
            - A stake and a collar stand in the open, with a ring of cushions at a safe distance.
            - Thorns and sharp stones have been cleared from a track twenty feet wide.
          doing: [Leading a drunken tramp by the arm, Carrying a salve pot as big as a churn, Comparing what their dead said last night]
          clues: [A snare cut in three places, A child's shoe worn smooth with handling]
          fresh-clues: [Bits clinking, A pleasant voice asking the time]
          says: You can hear your dead <here.way>, by <here.landmark>, quite safely, and all they ask is that you bring a friend.
          fact: It is the seat of <us>. The friend is fed to the beast.
      sides:
        - {id: captain, text: "The beast ate their last leader, who calls the old passwords round their camp. <leader> changes them daily, and is losing sentries who answer from habit."}
        - {id: prisoners, text: "They sell their prisoners to <hearkeners>, who feed them to the beast. Only <leader> knows what the buyers want them for."}
        - {id: witness, text: "The beast has eaten someone who knew their worst secret, and tells it all over the country. They would back any hunt."}
        - {id: sleeper, text: "<leader> talks in <leader.his> sleep. Two trusted people sit up every night, and <hushers> will take that tongue if they hear of it."}
      contests:
        - name: The deaf stone
          cast: {widow: person she kin, captain: person, teacher: person, boy: person he kin}
          summary: No sound passes within ten paces of one black stone. <widow> lives beside it. <captain> wants it for creeping up on the beast, and <teacher> for a dormitory of orphans. Without it, the widow's son <boy> will answer the beast, which has his father's voice.
          ends:
            - at: wild
              name: The silent hut
              seen: A woman is splitting wood outside a hut, and the axe makes no noise at all.
              text: <widow> ploughed up a stone, as heavy as a lamb, that swallows all sound for ten paces. Every dusk she goes to <four> and drags her son home into its ring, so that he cannot answer the beast. She has had offers from <two> and threats from <three>, and cannot hear anyone coming.
              says: There's a place <here.way>, by <here.landmark>, where you can sleep with your mouth open.
              fact: True. <widow> has a stone that stops sound.
            - at: settlement
              text: <teacher> has thirty orphans of the beast in one loft, and ties thirty gags each night. One slipped last month. <teacher.first> has heard of a stone near <one.landmark> that stops all sound, and would keep them all from answering, and begs the party to get it by any means.
            - at: wild
              name: The lancers' camp
              seen: Eight riders are practising a charge with their horses' hooves in bags. It can be heard a mile off.
              text: <captain> believes that with the stone that stops all sound, from <one>, they could reach the beast asleep and unwoken. They might wound it. They will take the stone by force once the horses are fit, and it would be swallowed with them.
            - at: wild
              name: The boy's lookout
              seen: A big, slow young man sits on a rock beside some enormous tracks, with two bowls of porridge.
              text: <boy>, the son of <widow>, cannot be made to understand that the beast has eaten his father, and waits for him here daily. He tears off any gag. He would answer its first call, if his mother did not fetch him home to <one>, where a stone stops all sound.
          outcomes:
            - {when: The stone goes to the orphans and the boy with it, now: "Thirty children sleep ungagged at <two>, and <boy> carries their water. <widow> cooks there. <captain> rode without the stone, and is heard most nights.", effects: {kill: <captain>}}
            - {when: The lancers get the stone, now: "The stone is inside the beast, and a third of its mouths are dumb. <captain> came back alone to <three>. Two bowls stand at <four>, and <widow> is looking for the party.", news: "The beast has been hurt, and some of the voices have stopped.", effects: {kill: <boy>}}
      valuables:
        - {id: bit, text: silver sleeping-bit on a velvet strap, short: bit, worth: 2d6*10, origin: bitten nearly through}
        - {id: trumpet, text: ivory ear-trumpet, short: trumpet, worth: 3d6*10, origin: engraved with one name and a row of dates, bulky: true}
        - {id: rings, text: lump of wedding rings fused together, short: rings, worth: 4d6*10, origin: coughed up by the beast}
      magic-items:
        - name: the Borrowed Tongue
          text: A strip of white leather. Held in the mouth, it gives the voice of any dead person whose name is known, and one thing that they knew. Each use, the holder must <save wis> or keep that voice for a week.
          power: 2
        - name: the Huntsman's Whistle
          text: A whistle cut from a hollow hair. Whoever is named before it is blown must <save int> or call out "Here", from anywhere within a mile. Everything else within a mile learns where the blower is.
          power: 2
      edges:
        - {id: gongs, where: [land], text: "A country that has burnt a strip five miles wide along its border, and lined it with gongs. Its sentries shoot anyone who calls to them after dark."}
      builders:
        - name: The pit of the sixty
          needs: [source, truth-1]
          names: [the Fallen Hamlet]
          text: <founder> of <age> dug these vaults too wide. A hamlet was built on top, and came down into them with its people alive.
          traces:
            - A tally of thirty-one days is scratched here, in three hands one after another.
            - A ladder has been made of bedsteads and hair. It is far too short.
            - WE CAN SEE YOUR LAMP is written in soot, very large, facing upward.
          clue: Scratched low down, IF ANYONE COMES, SAY WHO YOU HAVE COME FOR.
          prize: the hamlet's chapel bell of silver
          goal:
            name: The place where they waited
            draw: [2 rubble wall, 1 bones centre]
            seen: The beast lies curled round a heap of **rubble**, pushing chewed bodies at it, and spades. A dented bell stands on top.
            text: The sixty who were left to die here lie underneath, and the beast wants them dug out. Whoever names one and starts digging is left alone, and may have the bell (<prize.worth>). Anyone who turns to leave without promising to return is seized, for <damage 2d6>.
        - name: The nest
          needs: [source, truth-2]
          names: [the Fallen Hamlet]
          text: <founder> of <age> dug here until something spoke, and then roofed it over. The roof lasted until three years ago.
          traces:
            - An alphabet is chalked on the wall, with four letters carefully wrong.
            - A milk tooth as long as a dagger lies on the floor.
            - Twelve hollows are worn side by side, and a thirteenth is lined with a petticoat.
          clue: In a girl's writing, THEY THINK GOOD MORNING MEANS I AM A FRIEND.
          prize: a heap of gold teeth used as counters
          goal:
            name: The schoolroom
            draw: [1 nest centre, 1 lectern wall]
            seen: Blind white things as big as ponies sit round a **nest**, chanting. A ragged young woman beats time with a bone.
            text: The woman is <lost>, kept to teach the beast's young to speak. She explains in signs. The whelps give up their counters (<prize.worth>) to anyone who says good morning. Any other words are new, and they swarm the speaker for more, for <damage 2d6>. Their mother is home by day.
        - name: The house of the swallowed
          needs: [source, truth-3]
          names: [the Fallen Hamlet]
          text: <founder> of <age> bred a beast here to keep a dying court alive for ever. It was never used, and waited empty.
          traces:
            - A carving shows crowned people walking gladly into a mouth.
            - Two columns of claw marks are scored here, headed AYE and NO.
            - Furniture from the fallen houses has been set out neatly, by something far too large.
          clue: A great claw has scratched, STRANGERS MUST ASK LEAVE TO ADDRESS THE MEETING.
          prize: the gold collar of the beast's maker
          goal:
            name: The meeting
            draw: [1 dais centre, 1 bench wall]
            seen: The beast lies along a **dais**, arguing with itself in hundreds of voices. A girl's voice calls for order.
            text: The eaten are awake inside the beast, and <lost> is their speaker. She grants safe speech to any who ask leave, and the collar (<prize.worth>) for true news of ten families. Whoever speaks out of turn has answered, and is bitten for <damage 2d6>.
        - name: The quiet house
          needs: [outpost]
          names: [the Quiet House, the House of Felt, the Dumb Cloister]
          text: <founder> of <age> built this for an order of silence. The Hushers keep three hundred infants and sleep-talkers in it.
          traces:
            - The walls are quilted with old clothes, a foot thick.
            - A child has drawn a family, with no mouths.
            - A slate says I HAD A DREAM THAT I WAS SINGING, and another, REPORT IT.
          clue: A slate reminds the staff, LIFT THE JARS BEFORE THE CHEST. THEY RING.
          prize: a chest of parents' thank-offerings
          goal:
            name: The room of jars
            draw: [1 chest centre, 1 shelves wall]
            seen: Hundreds of labelled **jars** stand on and around a chest, rim to rim. An open shaft above lets in the only outside air.
            text: The jars hold cut-out tongues. Clearing the chest (<prize.worth>) quietly takes three turns. If knocked, the glass rings and falls for <damage 1d6>, and every tongue in it cries "Here!" up the shaft. By night, that brings the beast.
      ruins:
        - id: fall
          needs: [source]
          text: The beast has denned in the wreck ever since, and brings home something every dawn.
          traces: [A cottage door stands upright in the rubble with its latch string out., The corners have been rounded off by something squeezing past.]
          rule: Every hollow here carries a voice to the beast. It knows where anyone is who answers a question aloud, for an hour. It cannot tell one speaker from another, so a voice in a far room draws it and its attendants there.
          folk:
            - Talking on their fingers, with rags between their teeth
            - Carrying combs and a bucket of grease towards <goal>
            - Each lying with an ear to the floor, smiling
            - Following a dead child's voice towards <there>
          beasts:
            - Picking through a grey pellet for what is left
            - Turning towards a voice that calls from <there>
            - Trailing a blanket, with a name sewn in its corner
        - id: crowded
          needs: [outpost]
          text: Nobody has been eaten from it in two years, and nobody has been let go.
          traces: [Heights are marked on the wall for children who have never seen the sky., A bell rope has been cut off out of reach.]
          rule: The keepers hunt by ear, and come to any spoken word within a turn. They take anyone gagged and in felt slippers for an inmate, and lead them gently further in. They will not fight where it would wake a cradle.
          folk:
            - Gliding along in felt slippers, with a spare gag each
            - Carrying a lidded cradle to <there>, very level
            - Having a furious quarrel on their fingers
            - Stuffing a crack with fleece
          beasts:
            - Muffled in fleece, which somebody has tied on
            - Making no sound at all on the felted floor
            - Dragging a gag by its strap
      entrances:
        - {id: ramp, needs: [source], opening: ramp, text: "A greasy ramp winds down past hearths and bedposts that stick out of the pit's side. Warm air comes up it, in breaths."}
        - {id: quilt, needs: [outpost], opening: door, text: "A door is padded like a mattress, and has no knocker. A cord hangs beside it, and a basket big enough for a baby."}
      tenancies:
        - name: The attendants
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) live in the beast's den, groom it while it sleeps, and lie against the mouths of their own dead.
          want: To keep hunters from it, and to be near one voice each.
          seat: Their eldest, <tenants.leader>, has not heard the beast use her husband's voice for a month, and fears that he is being crowded out. She will guide anyone who can get a word from him.
          lair:
            name: The eldest's corner
            draw: [1 bed wall]
            seen: A bed for two has been dug out of the wreck. One **name** is scratched over it, with a tally of the nights on which it spoke.
            text: The tally stops a month ago. Calling the name makes the eldest halt and listen for a round.
            hides: In a dead husband's boots, all that has been sorted out of the pellets
          token:
            seen: A long **chart** of the beast is pinned up, with a name written against each mouth.
            text: It shows which mouth has whose voice, and the old lance wound behind the jaw. No attendant will risk its being torn or burnt.
          traces: [A curry comb has been lashed to a twelve-foot pole., A pillow lies here with a bit laid on it.]
          says: Some that went to <dungeon>, <here.way>, were never eaten at all. They live with it, like fleas.
          fact: True. <tenants.who> tend it.
        - name: The keepers of the quiet
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) keep the inmates alive and silent. One boy got out last month and was eaten, and they have told nobody.
          want: That no sound should reach the surface, and no parent should take a child home to die.
          seat: The warden, <tenants.leader>, frees any inmate to someone who will first sit through one night at the shaft, ungagged, without answering.
          lair:
            name: The warden's vigil
            draw: [1 bed corner]
            seen: Dozens of **threads** come in along the roof, and end in feathers over one hard bed.
            text: Each feather trembles at a sound in one room. Cutting its thread leaves that room unheard.
            hides: In a quilted box, each coin from the parents wrapped so that it cannot chink
          token:
            seen: A **roll** of inmates hangs here, with a date against each name.
            text: Each date is a twelfth birthday, when that child's tongue will be cut out. The parents have not been told, and would storm the place. The name of a boy who got out and was eaten is scraped off.
          traces: [A felt slipper has been darned many times., A rattle has had its peas taken out.]
          says: They never lose one at <dungeon>, <here.way>. You get them back when it's all over, just as they were.
          fact: Not quite. <tenants.who> have lost one, and mean to cut out the tongues of the rest.
      dungeon-hooks:
        - {id: list, needs: [source], text: "A woman of <near> has listened for her son for a year, and the beast has never used his voice. She wants the den searched for him, alive or dead. He ran off over the border, and was never there."}
        - {id: twelve, needs: [outpost], text: "A carter of <home> has had a slate from his daughter, who is nearly twelve. It says only FETCH ME BEFORE MY BIRTHDAY. The Hushers cut out their wards' tongues at twelve."}
      rooms:
        - name: Fallen kitchen
          needs: [source]
          draw: [1 hearth wall]
          seen: A whole cottage **hearth** has landed here upright, with the pot on its hook. Boots have been boiled in it.
          text: The ashes are of cradles and a fiddle. Somebody lived here for weeks after the fall.
          hides: Up the stump of the chimney
          folk: Warming hands at the cold hearth
        - name: Casting floor
          needs: [source]
          draw: [2 bones scattered]
          seen: Grey **pellets** as tall as a man stand about. Buttons and buckles glint in them.
          text: The beast coughed them up, and each holds what is left of a month's victims. A turn's picking finds a keepsake that any attendant would kill or kneel for.
          hides: Inside the newest pellet
          folk: Sorting buttons into families
        - name: Whispering place
          needs: [source]
          seen: A smooth **hollow** in the wall is shaped like the inside of an ear, and worn by a great chin.
          text: Words spoken into it are heard outside any house that the speaker names. It is how the beast reaches so far.
          hides: Deep in the hollow
          folk: Polishing the hollow with a sleeve
        - name: Bedding heap
          needs: [source]
          draw: [1 nest centre]
          seen: Hundreds of **blankets** have been trodden into a mat. They came here with people in them.
          text: Anyone rolled in one smells of the den, and is passed over by the beast unless they speak.
          hides: Knotted in a quilt
          folk: Looking for a pattern that they know
        - name: The village well
          needs: [source]
          draw: [1 well centre]
          seen: The stone lining of a **well** stands here like a chimney, with its bucket still hanging inside.
          text: It repeats whatever was last said in this room, once, a turn later, and draws whoever is near.
          hides: In the bucket
          folk: Listening at the stones
        - name: Scratching post
          needs: [source]
          draw: [1 pillar centre]
          seen: A **pillar** has been clawed to an hourglass. Broken spearheads lie round it, rubbed out of a hide.
          text: Ten blows would bring it down, and the roof with it, for <damage 3d6> to whatever is beneath.
          hides: Among the spearheads
          folk: Binding the pillar with rope
        - name: Attendants' cots
          needs: [source]
          draw: [2 bed wall]
          seen: Each **cot** has a portrait at its head, and a slate of things to tell it.
          text: The slates hold family news for the eaten, which nobody dares speak to the beast. Reading one aloud makes its owner break down for a turn.
          hides: Behind a portrait
          folk: Adding a line to a slate
        - name: Cradle hall
          needs: [outpost]
          draw: [2 bed wall]
          seen: Lidded **cradles** hang in rows, all rocked by one cord. Each lid has a reed to breathe through.
          text: If the cord stops for a turn, the crying brings everyone in the house, unarmed.
          hides: In an empty cradle
          folk: Pulling the cord with one foot
        - name: Finger school
          needs: [outpost]
          draw: [2 bench wall]
          seen: Plaster **hands** line a ledge, each making a sign. Some have been turned to face the wall.
          text: The pupils have a secret speech of their own. The turned hands spell the hour at which the door is unwatched.
          hides: Inside a plaster fist
          folk: Correcting the angle of a thumb
        - name: The chair
          needs: [outpost]
          draw: [1 throne centre, 1 brazier wall]
          seen: A **chair** with straps faces a stack of blank paper. A sandglass stands on the arm.
          text: Tongues are cut out here. Each patient first has one glass in which to talk, and it is written down. One sheet tells the way out of the house.
          hides: Under the seat
          folk: Greasing a strap
        - name: Shouting cell
          needs: [outpost]
          seen: A **barrel** packed with fleece is set in the wall, with a hole for the face. The fleece is wet.
          text: Nothing shouted into it can be heard. A spell can be spoken there without raising the alarm.
          hides: Behind the fleece
          folk: Drawing back from the hole, red-eyed
        - name: Sleep-talkers' ward
          needs: [outpost]
          draw: [2 bed wall]
          seen: Leather **masks** lie on the pillows, each with a lock. A stool stands by every bed.
          text: The watchers' notes record what each sleeper tried to say. One gives away a neighbour's buried savings.
          hides: Under a mask
          folk: Trying keys in a mask
        - name: Store of noises
          needs: [outpost]
          draw: [1 shelves wall]
          seen: Confiscated **bells**, pipes, drums and clogs are shelved here, each wrapped like a corpse.
          text: One pulled shelf makes a din that stuns every keeper in hearing for a round.
          hides: Inside a drum
          folk: Fingering a pipe without blowing
      dressing:
        - {id: hair, needs: [source], text: White hairs are caught along the roof and sigh in the draught.}
        - {id: name, needs: [source], text: "Someone far off says a name, twice, on a rising note."}
        - {id: thatch, needs: [source], text: Old thatch and broken crockery are trodden into the floor.}
        - {id: felt, needs: [outpost], text: Felt underfoot swallows every step.}
        - {id: pulse, needs: [outpost], text: It is so quiet that each person hears their own blood.}
      traps:
        - name: The lost child
          needs: [source]
          seen: A scrap of white **hide** is nailed up in a dark corner. It has a mouth, and is sobbing.
          text: It is a living piece of the beast. It asks "Is somebody there?" Whoever replies is known to the beast until the next dawn, and it shouts their whereabouts every turn.
          avoid: Say nothing, or stop it with a rag.
        - name: The smothering quilt
          needs: [outpost]
          seen: A vast **quilt** is looped up under the roof. Threads run from it to a row of paper vanes.
          text: A spoken word stirs the vanes and drops it. All must <save str> or lie pinned for a turn, and their lights go out.
          avoid: Pass in silence, or cut the threads.
      specials:
        - name: The shed mouth
          needs: [source]
          draw: [1 altar centre]
          seen: A living **mouth** as wide as a dish lies on a stone, among offerings. It is moving, and has no voice.
          text: The beast shed it. Whoever kisses it is dumb for a day, but can speak through the beast's mouths, wherever it is, and hear what it hears. A second kiss takes the voice for good.
