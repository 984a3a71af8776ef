premises:
  - name: the Year of Speech
    tone: wondrous
    cast: {shepherd: person she, butcher: person he, advocate: person}
    opening: >-
      One morning last spring an ox said, "Enough," and stood still in the furrow. Now every beast in the country speaks, simply at its edges and
      with terrible wisdom near <source>, and each remembers all that was ever done to its kind. No herd, hunt or harvest can go on as it did,
      and nobody has yet agreed how else to live.
    history: >-
      <shepherd> had kept sheep alone for thirty years when she followed a ewe into a painted cave. She has not come out, and the ox spoke the next day.
      That week <butcher>, who killed for all <near>, was greeted by name by a calf, and laid down his knife. Beasts of every kind have since been
      sending their eldest to the cave. <advocate>, once a judge, goes between the farms and the herds, and is trusted by neither.
    gains: The lonely. Anyone who was kind when nobody was looking. Those who seek the lost or the guilty, for everything was seen by something.
    suffers: Herders, hunters and all who eat in winter. Anyone with a secret. The wolf, whose prey now pleads with it.
    rule: >-
      Any natural beast can be talked to, and will not lie. For food it answers one question about what it or its mothers have seen in this hex. A mount or pack animal
      must be asked each morning, with <check cha> if it was ill used. Anyone who has eaten flesh in the last three days has <term disadvantage> in all dealings with beasts.
    source:
      name: the Painted Mouth
      where: [high, wooded]
      seen: >-
        A low cave opens in a rock that is covered with the prints of hands, hooves and paws. Before it, in rings, lie two of every beast in
        the country, hunter beside hunted. They are silent, and all turn their heads.
      theme: cave
      tenants: horned elder
    outpost: {theme: prison, tenants: muzzler}
    truths:
      - text: >-
          Speech belonged to the beasts. They lent it, in this cave, to a naked creature that could not last the winter, for as long as the paint should hold.
          <shepherd> brushed off the last of the paint. The loan is being called in, and every word that a beast gains is lost by someone, somewhere. She has nine words left.
        endings:
          - name: Renew the loan
            how: Win the consent of the ox, the wolf and the wren, and set a hand in fresh ochre beside their marks.
            price: The beasts go dumb again, knowing what they give up. Their terms are that none be killed unasked, and whoever breaks them loses a word each time.
            after: The fields are quiet. Hunters and butchers kneel and put a question, and wait for a sign. Some of them can no longer say much.
          - name: Divide it
            how: Have <advocate> plead that a thing so long used is partly owned, and paint the wall half black.
            price: No person in this country will ever again speak, pray or cast a spell between dusk and dawn.
            after: People have the day and beasts the night. At twilight both can talk, and the business of the country is done then, at gates.
      - text: >-
          They never asked for it. <shepherd> found the place where people first got words, and out of thirty years' loneliness she said them to her ewe. With speech
          the beasts have learnt that they will die, every one, and they have no way to bear it. Their eldest have gathered to beg her to take it back. She refuses to be alone again.
        endings:
          - name: Take it back
            how: Persuade <shepherd> to unsay the first word to the ewe, or do it in her place.
            price: Some beasts have come to love their minds, and some people have come to love those beasts. There is one night for farewells.
            after: The larks sing again, having forgotten. People go back to the plough and the knife, knowing exactly whom they are using.
          - name: Teach them to bear it
            how: Bring to the cave a priest, a singer and <butcher>, to give the beasts what people have made against death.
            price: They become people, for good. There will be no more meat, leather or wild innocence in this country.
            after: There are graves in the pastures, and songs that no human throat can manage. The country is poor, and holds a hundred nations.
      - text: >-
          The beasts are witnesses. The one who put the world into human keeping has come back to hear how it was kept, and has opened their mouths for a year.
          It sits in the cave, in the shape of the ewe. <shepherd> was the first person to come by, and has been made to answer for everyone. She has found no defence.
        endings:
          - name: Bring a defence
            how: Lead to the cave three beasts, one tame, one wild and one vermin, who will freely speak well of a human being.
            price: One of the party must stand surety, and will feel every blow given to a beast within a mile, for life.
            after: The keeping is renewed for an age, and the beasts fall silent. They still understand, and everyone knows that there will be another hearing.
          - name: Give up the keeping
            how: Relieve <shepherd>, admit it all, and name another kind to have charge of the world.
            price: No beast will ever again fear or obey a human being. Those who were named keep their speech.
            after: The new keepers are grave and anxious, and make mistakes of their own. People pull their own ploughs, and sleep better than they ever have.
    endings:
      - name: Stop the mouth
        how: Help the Muzzlers to break through the rings of beasts, and bring down the cave at <source>.
        price: <shepherd> and the eldest of every kind are inside. The beasts will lose their voices and keep their minds.
        after: The herds go back to work and to slaughter, and there is plenty. They look at people, and people learn not to look back.
    clock:
      - {day: 12, deed: "The oxen of <home> resolve not to pull until they are told what becomes of the old ones.", sign: "Ploughs and carts stand where they stopped at <home.name>. Nobody will answer the oxen, and grain has doubled.", effects: {dear: <home>}}
      - {day: 45, deed: "The horses and mules leave <near> in a body, and stand across its road.", sign: "No load goes in or out of <near.name>. The horses are asking each carter whether he remembers them.", effects: {close: <near>}}
      - {day: 100, deed: "The hunting beasts, who can no longer bear to kill what pleads with them, turn to the one kind that never spared them. They begin at <near>.", sign: "A wolf spoke at the gate of <near.name> at dusk. It said that the packs must eat, and would now hunt people. Two herdsmen are missing.", effects: {roam: <near>}}
      - {day: 150, deed: "The hounds of <near.ruler> tell all that they have seen, in the market place.", sign: "The ruler of <near.name> has been put out, on the word of dogs.", effects: {depose: <near>}}
      - {day: 200, deed: "Speech reaches the smallest things. The people of <near> cannot take a step without hearing it, and leave.", sign: "The ground itself is whispering at <near.name>. Its people came away on tiptoe, sweeping the road before them.", effects: {empty: <near>}}
      - {day: 245, deed: "The stores of <home> give out. Its people go to the pens by night with their ears stopped, and the beasts that escape bar the road.", sign: "There was screaming in the byres of <home.name>, in words. Nobody there will say who went in.", effects: {close: <home>}}
      - {day: 290, deed: "The beasts have waited long enough, and the eldest at <source> rise. Unless someone comes to speak, the matter will be settled without mankind.", sign: "Every beast in the country has said the same thing, at the same moment. It was, \"Is there nobody who will come?\""}
      - {day: 320, deed: "Nobody has come. <advocate>, who pleads for the beasts, sets out alone, too late, and dies on the way. The herds leave every farm, and the wild beasts hold the country round <home>.", sign: "The beasts have stopped speaking to people. They can be heard beyond the walls of <home.name> at night, speaking to each other.", effects: {kill: <advocate>, roam: <home>}}
      - {day: 360, deed: "The matter is settled. No bee, worm or ox will ever again serve a human field. The people of <home> put out their ruler, and give up farming.", sign: "The beasts have given judgement, and <home.name> has hung up its ploughs for good. Its people are learning from the deer how to live on what there is.", effects: {depose: <home>, dear: <home>}}
    hooks:
      - >-
        The old sheepdog of <shepherd> has walked to <home> on bleeding feet. He says that she went into the rock, <source.way>, and told him to stay, and he stayed for a year.
        He asks whether it would be wrong to go in now, and whether someone will come with him.
      - >-
        A mare stands outside the inn at <home> and asks everyone who passes for her foal. The Muzzlers took it to <outpost>, <outpost.way>, where beasts are made quiet.
        It had just learnt her name. She will carry whoever helps, for the rest of her life.
    bans: [dumb beast, dumb animal, talking animal, talking dog, talking horse, talking fish]
    pieces:
      world-names: [{id: answering, text: the Answering Country}, {id: tongues, text: the Vale of Tongues}, {id: unyoked, text: the Unyoked Lands}]
      landmarks:
        - name: the Stopped Plough
          needs: [faint]
          text: A plough stands in the middle of a furrow, where it was when the beasts began to speak. The ox and the ploughman sit on either side of it. They meet here every morning, to argue what the ox is owed for twelve years' work.
          do: Either will accept a stranger's judgement of a fair day's work. Whatever the party says will be law on every farm for ten miles.
        - name: the Hunters' Heap
          needs: [faint]
          text: Bows, snares and boar spears lie rotting in a pile. A hind stands by it, and tells each traveller, in a child's few words, which weapon killed which of her family.
          do: She guides through this hex anyone who adds a weapon to the heap. One good bow lies on top. Whoever takes it is announced as a hunter by every bird for a week.
        - name: the Fold of Questions
          needs: [faint]
          text: Sheep crowd to the wall as people pass. They have had speech for less than a year, and only a little. "Where lambs go?" they say. "You know? Where lambs go?"
          do: Whoever tells them that the lambs are eaten is thanked, after a long silence. Sheep everywhere will afterwards warn that person of danger.
        - name: the Dawn Chorus
          needs: [faint]
          text: Thousands of small birds roost here, and since the beasts got speech their song has words. Each is crying its own name, and "I am alive, I am still alive, I was not taken in the night."
          do: A name missing at dawn means a death in the night. For a handful of grain the birds say what is hunting in this hex, and where it sleeps.
        - name: the Dog's Grave
          needs: [faint]
          text: A new headstone bears the name of a dog, who lived just long enough to speak. Under it are cut his only words, "I always knew what you meant." People come a long way to read it.
          do: The dog's daughter lies by the stone, and can track anything. She joins whoever will ask her and never order her, and leaves at the first blow.
        - name: the Open Stable
          needs: [faint]
          text: The doors have been taken off a posting stable, and the bits hung on a nail. Five horses have stayed. They ask travellers where they are going and why, and talk it over.
          do: One will carry a rider for a day, for a good reason truly told. It leaves at once if it hears a lie.
        - name: the Fishers' Silence
          needs: [faint]
          text: Nets are spread here to dry, and have been dry for months. Since the beasts began to speak, the fish have cried out as they are drawn up. The fisher has carried the nets here, and sits by them, starving.
          do: The fish said "Air," and were choking. The fisher gives the nets and a boat to anyone who will ask them for a way of killing that they can accept.
        - name: the Witness Post
          needs: [faint]
          text: Now that beasts can speak, a court sits here in the open, with a perch and a trough. A wren has just described a murder done six years ago. The line of creatures waiting to be heard goes out of sight.
          do: A day spent listening gives one true secret of the nearest settlement's ruler. A sparrow in the line has seen the party's worst deed in this country, and will tell it unless they make amends.
        - name: the Wolf's Asking
          needs: [faint]
          text: A gaunt wolf lies a few yards from an old goat. Since both have had speech, he cannot kill without asking. He asks each evening, and she says, "Not today," and he lies down again.
          do: The wolf is starving. The goat will consent once her kid is taken to a safe farm. The wolf then guards the party's camp for a month.
        - name: the Empty Shambles
          needs: [faint]
          text: A slaughter yard has been scrubbed white. Cattle come here in small groups, now that they can speak, and one of them recites the names of all who were killed in it. The list takes from dawn until noon, and goes back nine hundred years.
          do: Whoever stands bareheaded through the whole list is known to all cattle, and may ask one day's hauling of any ox.
        - name: the Swallows' News
          needs: [faint]
          text: People sit under a ruined arch, where swallows newly given speech are telling what lies south of the sea. An old woman who has never left her parish listens with her eyes shut.
          do: For a handful of flies, a swallow describes any one hex as it looks from above, or takes ten words to a settlement.
        - name: the Hive's Terms
          needs: [faint]
          text: Now that all creatures can talk, a row of hives speaks in one low voice. It says, "One comb in five, and no smoke. Tell us when one of you dies, as your grandmothers did." A jar stands ready on a stone.
          do: Whoever tells the bees of a death may take a jar of honey, once, which heals 1d4 <term hp>. Whoever takes more is swarmed, for <damage 1d6>.
        - name: the Man in Harness
          needs: [faint]
          text: A carter is pulling his own cart in penance, and his donkey walks beside him. When beasts began to talk, she told him of every blow that he gave her. When he stumbles she waits, and says, "I know."
          do: His heart is failing, and he will not believe that she has forgiven him. If the party convinces him, with <check cha>, the pair haul for them for a week.
        - name: the Stopped Ears
          needs: [faint]
          text: The people of this farm go about with wax in their ears, and live as they always did. From the pens behind the house, the pigs can be heard calling them by their first names.
          do: The youngest child has taken out her wax, and passes the pigs' messages to travellers. They ask only that the gate be left unlatched.
        - name: the Treaty Stone
          needs: [middle]
          text: A boulder bears a row of handprints and a row of hoofprints. They seal a treaty between farmers and talking herds. Wool is to be given for hay, milk for shelter, and the body after death for a promise not to hasten it. A space has been left for the wolves, who have not signed.
          do: A handprint added here binds its maker to kill no tame beast. Any herd will then give them milk and shelter. Cattle attack an oath-breaker on sight.
        - name: the House of the Willing
          needs: [middle]
          text: Old and injured beasts come to this shed of their own accord, and each chooses the family that it will feed. They stay for a month first, and the children learn their names.
          do: Meat from here offends no beast. A week's rations are given to anyone who will sit with the giver, learn its name and carry a message to its young.
        - name: the Still Children
          needs: [middle]
          text: A talking heron is teaching thirty children, in the open, how to keep still. She has spoken twice since dawn. Small birds have settled on their shoulders.
          do: A day's lessons give <term advantage> on hiding or tracking in this country, as the pupil chooses, for a month.
        - name: the Long Memory
          needs: [middle]
          text: A tortoise is reciting all that her foremothers saw, from the latest to the earliest, and scribes take it down. She has gone back past the first people, to the time of the ice.
          do: Ask about one ruin or dungeon, and the scribes find the page. It gives who built it, and one way in. Their price is a day's work at the pen.
        - name: the Rats' Granary
          needs: [middle]
          text: Talking rats guard this barn, by treaty, for a twentieth of the grain. Their eldest sits at the door, and tells anyone who asks how the plague really came, and that they died of it too.
          do: For a day's food the eldest tells of one cellar, drain or hidden way into the nearest settlement. The farmer has bought poison, and the rats do not know.
        - name: the Parted Ways
          needs: [middle]
          text: All the dogs of the district met here, and argued for nine days whether they had been mankind's friends or slaves. Two tracks lead away, equally worn. One goes to the villages, and one to the wild.
          do: One old hound still sits at the fork. She asks each traveller which it was, and follows the first who answers honestly. She knows where the wild pack dens.
        - name: the Mews
          needs: [middle]
          text: Hoods and jesses hang from a dead branch. A falcon comes back each noon to the lord who kept her, and tells him what she has seen from the sky. He has let his lands go, to listen.
          do: The falcon scouts one neighbouring hex for anyone who has never caged a bird. She wants the lord persuaded to go home, for his tenants are starving.
        - name: the Bean Fields
          needs: [middle]
          text: Whole villages are digging by hand, thin and brown, on what used to be their pasture. The cattle, who stopped work when they got speech, stand along the edge. A few have begun to come in at night, unasked, and pull the harrow.
          do: The helpers will be driven from the herd if they are found out. Whoever wins the lead cow's consent, with <check cha>, saves the crop and is fed here for a season.
        - name: the Mayflies' Hour
          needs: [middle]
          text: Over a pool, mayflies are born, learn speech, and die by dark. Each day's swarm adds one line to a poem. A woman sits by, to teach it to the next day's.
          do: Keep her watch for a day, and hear the whole. Any mortal creature that hears the poem for the first time must <save wis> or stand still for a turn.
        - name: the Truce Water
          needs: [strong]
          text: Lynx and hare drink side by side here, and discuss what each has been to the other. The hare says that she owes her ears and her speed to being hunted. No blood has been shed here since they first spoke.
          do: No beast attacks within sight of the water, so it is a safe camp. Anyone who draws blood here is hunted by every creature in the hex.
        - name: the Toad's Seat
          needs: [strong]
          text: A toad has come out of a split rock, where it lay awake for ten thousand years before it had words. It answers one question a day. Most of those who have been answered are still sitting nearby.
          do: It answers truly, once for each asker, and goes on to tell how they will die. The asker must <save wis> or sit for 1d4 days.
        - name: the Places of the Absent
          needs: [strong]
          text: Beside the track to their gathering, the talking beasts keep spaces for the kinds that have died out. Each has been trodden to the right shape. Some are very large, and every creature that passes says the lost kind's name.
          do: Whoever sleeps in a space dreams as that animal, and wakes knowing one forgotten cave or spring nearby. They must <save wis> or be mute with grief for a day.
        - name: the Ants' Sentence
          needs: [strong]
          text: Ants cover an acre of flat rock, and form letters with their bodies. They are spelling out one long message to mankind. Those who formed the first words have died of age.
          do: A shift's reading, with <check int>, gives the message. It is "Say what you did, and do not say why." The eldest beasts at <source> parley with anyone who does so.
        - name: the True Names
          needs: [strong]
          text: Here the beasts have gone beyond human words, and use their own. A hare says the name of the wind, and it drops. Far off, something is slowly pronouncing the evening.
          do: For a true secret the hare teaches the wind's name. It stills any wind for an hour, and is forgotten once spoken.
        - name: the Doffing Place
          needs: [strong]
          text: Boots, belts, furs and horn cups lie in long rows, each laid out like a body. A badger asks those going to the <source.direction> to leave all that was made from an animal, and tells them which animal each was.
          do: Those who go on without leather, fur or bone are escorted to <source> unharmed. The badger returns their gear when they come back.
        - name: the First Furrow
          needs: [strong]
          text: The first beast ever to speak, an old plough ox, lies here, grey and enormous, with birds on his horns. He has said nothing since. Creatures come from all over the country to lie near him for a while.
          do: The yoke is still on him, grown into his neck. Cutting it free takes <check dex>. He then speaks a second time, and tells the way into <source> and who waits there.
      situations:
        - name: The winter pig
          needs: [faint]
          cast: {mother: person she}
          seen: A woman sits on a bucket with a knife in her lap. A pig is talking to her, slowly, in the few words that it has. Three thin children watch from the door.
          twists:
            - truth: <mother> has nothing to feed them but the pig, and the food runs out <due>. The pig understands, and is fond of the children. It has only asked to see the other side of the hill first, and she is afraid that it will not come back. It would. On the way it would smell out a sealed pit of grain, enough for the winter.
              says: There's a woman <here.way> starving her children for the sake of a pig.
              fact: Half true. <mother> has not yet been able to do it.
              deadline: {days: 6, now: "The sty is empty, and the children are fed. <mother> does not speak. The youngest goes up the hill each day, and describes the view aloud.", news: "A hungry mother has killed the family pig. It told her where to put the knife."}
              outcomes:
                - {when: The family is fed some other way, now: "<mother> keeps a bed for the party, and the children are fed. The pig lies on the hilltop every evening, looking at how far the world goes."}
                - {when: The party takes the pig on its walk, now: "The pig came back, and the family has lived. Every swine in the country knows who went with it, and will do them any service."}
        - name: The stammerer
          needs: [faint]
          cast: {teller: person}
          seen: A storyteller sits by the way with a crow. Since the beasts began to speak it has been learning the trade, and both look wretched.
          twists:
            - needs: [truth-1]
              truth: Speech was only lent to mankind, and is going back to the beasts. Each word that the crow masters, <teller> loses. Last night it was the name of a dead sister. The crow has offered to stop, and cannot help listening. They want the matter put to <advocate>, who pleads between people and beasts.
              outcomes:
                - {when: The two are parted, now: "<teller> lives here alone, with four hundred words, and makes them do. The crow travels with the party, and tells the tales that it took."}
                - {when: They stay together and show people, now: "The crow speaks and <teller> makes the gestures, before frightened crowds. Parents have begun keeping their children away from animals.", news: A storyteller has fallen dumb and a crow tells the tales.}
            - needs: [truth-2]
              truth: The crow asked why all the tales stop, and <teller> explained death. No beast knew of it before speech came. The crow has not eaten since, and has spread its terror to the flock. It begs to be comforted, or carried over the border, where it would forget.
              outcomes:
                - {when: The crow is comforted, now: "<teller> and the crow go from roost to roost, repeating what the party said. It has become a kind of prayer, and crows everywhere know their faces."}
                - {when: It is carried beyond the reach of speech, now: "<teller> sits here alone. Beasts come by night to ask the way that the crow went, and a thin stream of them is leaving the country.", news: Animals are walking to the border and will not say why.}
            - needs: [truth-3]
              truth: The crow cannot tell a made-up story. Whenever it tries, it finds itself reciting what was done to crows, with dates, facing towards <source>. Mankind is on trial there, and every beast is a sworn witness. <teller> once fed it through a winter, and it could say so if someone took it to the cave.
              outcomes:
                - {when: The crow agrees to speak for its friend, now: "<teller> keeps a perch here, and waits. The crow goes with the party, to tell the judge of a hard winter and a crust."}
                - {when: They are sent to gather kindnesses, now: "<teller> and the crow keep a book here of every good turn that a beast can recall. It has six pages, and the party may borrow it.", news: Someone is asking the beasts whether we were ever good to them.}
        - name: The warhorse
          needs: [faint]
          cast: {knight: person, town: settlement}
          seen: A scarred charger stands over a knight who is kneeling in the dirt. The horse, like all beasts now, can talk, and is saying, "Tell them, or I will."
          twists:
            - truth: <knight> is honoured in <town> for holding a bridge. In truth the knight fainted, and the horse held it, and afterwards they rode down prisoners together. The horse loves its rider, but will not move until the prisoners' families are told where they lie.
              outcomes:
                - {when: The knight confesses, now: "<knight> and the horse are digging up a field, and carrying the bones home one load at a time. They will fight for the party in any clean cause.", news: The hero of the bridge has told what came after.}
                - {when: The party takes the news in secret, now: "<knight> is still honoured in <town>, and goes on foot. The horse has joined the party, and knows war thoroughly, and will not charge anyone who runs."}
        - name: The cat's account
          needs: [faint]
          cast: {heir: person, town: settlement}
          seen: Men with sacks are beating the ground and calling for a cat. From a crevice a small voice says, "Please do not look this way. I saw a murder, before we could talk."
          twists:
            - truth: The cat was on the bed when <heir> smothered a rich old man in <town>, for the inheritance. The men are hired to kill it. It has four kittens in the crevice, and will testify if they are safe.
              says: There's a silver piece for every cat's tail brought in, <here.way>. They carry the fever.
              fact: False. <heir> is hunting one witness.
              outcomes:
                - {when: The cat is heard in court, now: "<heir> has been hanged. The cat still sleeps on the old man's bed in <town>, and tells the party what every other cat there knows.", news: A cat's word has hanged a rich man's heir., effects: {kill: <heir>}}
                - {when: The party sells the cat's silence, now: "<heir> pays the party's reckoning anywhere in <town>. The cat has gone wild with her kittens, and no house with a cat in it is glad to see them."}
        - name: The strayed ram
          needs: [faint]
          seen: A ram with a blue dye mark is walking away from the <source.direction>, talking to itself. It has more words than the beasts hereabouts, and is losing them as it goes.
          twists:
            - needs: [truth-1]
              truth: It followed <shepherd> into <source>, where she brushed away the painted seal on the beasts' loan of speech to mankind. Every word that a beast gains, a person now loses. The ram got her word for "home". It is walking to the border, where it will fall dumb and she will have the word back.
              outcomes:
                - {when: The ram is led back to her, now: "A tuft of blue wool on a stone. The ram travels with the party, wiser each day, and the elders at <source> will let it bring them in."}
                - {when: It is helped on its way, now: "A ram grazes here, almost dumb, and content. Far off, <shepherd> has one more word, and knows who sent it."}
            - needs: [truth-2]
              truth: It saw <shepherd>, out of loneliness, whisper speech into a ewe at <source>. With words the beasts learnt that they will die, and the ram cannot bear it. It is walking to the border, where it will fall dumb and forget, and begs the party not to talk to it.
              outcomes:
                - {when: The ram is persuaded to turn back, now: "A tuft of blue wool on a stone. The ram travels with the party, afraid and attentive, and means to ask <shepherd> to her face why she did it."}
                - {when: It is helped on its way, now: "A ram grazes here, almost dumb, in perfect peace. Other beasts come to look at it, and some lie down and try to do the same."}
            - needs: [truth-3]
              truth: Mankind is on trial at <source>, and <shepherd> must answer for everyone. The ram, from her flock, was asked about the branding irons, and told the truth. Nobody asked about the nine nights that she nursed it as a lamb, and it is ashamed.
              outcomes:
                - {when: The ram is persuaded to speak again, now: "A tuft of blue wool on a stone. The ram travels with the party, and will bear witness for <shepherd>. The elders must let a witness in."}
                - {when: It is helped on its way, now: "A ram grazes here, almost dumb. It has one sentence left, about nine nights, and says it to everyone."}
        - name: The last hunt
          needs: [faint]
          cast: {hunter: person she}
          seen: An old woman with a bow and a great grey stag are sitting by one fire. They are remembering the same twelve autumns, each from one end of the chase.
          twists:
            - truth: <hunter> has hunted the stag for twelve years. Now that he can speak he has asked her to kill him cleanly, before his teeth go. She cannot. The Yoked, zealots who avenge beasts, have heard, and are coming to break her hands. He wants a fair chase, with witnesses to say that he chose it.
              says: Someone's still hunting, <here.way>, by <here.landmark>. She makes them beg first.
              fact: False. It is the stag who is asking <hunter>.
              outcomes:
                - {when: The hunt is run, now: "A pair of antlers stands on a cairn. <hunter> keeps it, and teaches the rite of asking. Old deer come to her, and she shares the meat with the party.", news: There is a way to hunt that the deer allow.}
                - {when: The stag is persuaded to live, now: "<hunter> cuts up grass for a toothless stag. Between them they know every path in the country, and one or the other will guide the party."}
        - name: The advocate
          needs: [middle]
          seen: Someone in the rags of a judge's gown is asleep against a cow. Round them, a hundred creatures wait quietly with their grievances.
          twists:
            - needs: [truth-1]
              truth: <advocate>, who pleads between people and beasts, has learnt that speech was only lent to mankind, and that the beasts are taking it back. <advocate.first> could argue for a new loan at <source>, but has begun to lose the terms of law, and needs someone to learn the plea by heart. Muzzlers, who gag beasts, are coming to seize the judge.
              outcomes:
                - {when: One of the party learns the plea, now: "<advocate> lives here among the cattle, nearly wordless, and well cared for. Any beast will make way for the one who carries the plea."}
                - {when: The advocate is hurried to the cave, now: "The creatures wait round an empty place. <advocate> goes with the party, keeping silent to save what is left."}
            - needs: [truth-2]
              truth: <advocate>, who pleads between people and beasts, finds that their complaints all come to one question, "Why must we die?" They did not know of death until they had words. <advocate.first> has no answer, has not slept for a week, and wants to be taken to <source> to see who began this. Muzzlers, who gag beasts, are coming to seize the judge.
              outcomes:
                - {when: The party takes a night of the questions, now: "<advocate> holds court here, rested, and uses the party's answers. Beasts who have had them go away quieter, and pass them on."}
                - {when: The advocate is taken to the cave, now: "The creatures wait round an empty place, and cry after dark. <advocate> goes with the party, and every beast on the way makes room."}
            - needs: [truth-3]
              truth: <advocate>, who pleads between people and beasts, has realised that these are witnesses rehearsing. Mankind is on trial at <source>, and there is nobody for the defence. <advocate.first> needs an escort and three friendly witnesses. Muzzlers, who gag beasts, are coming to seize the judge.
              outcomes:
                - {when: The party joins the defence, now: "The cow waits here, and has agreed to be the first witness. <advocate> goes with the party, asking at every fold and burrow for one good memory."}
                - {when: The Muzzlers take the advocate, now: "A torn gown lies in a ring of tracks. <advocate> is in a stall at <outpost>, and the beasts have added this to their evidence.", news: The go-between has been taken.}
        - name: The butcher's round
          needs: [middle]
          seen: A big man with clean hands is kneeling before a heifer. He is telling her how her mother died.
          twists:
            - truth: <butcher> has given up butchery, and is confessing to the kin of every beast that he killed. They remember that he was quick and gentle, and want him back to end their dying without pain. He has sworn never to hold a knife, and a cow is lying nearby with a broken back.
              says: <butcher.first> the butcher's been trampled to death by cattle, <here.way>.
              fact: False. <butcher> is alive, and they have something to ask him.
              outcomes:
                - {when: He takes up the knife again, now: "<butcher> keeps a quiet shed here, and goes out when he is sent for. The herds trust his word, and he will give it for the party.", news: The cattle have asked the butcher to come back for their dying.}
                - {when: One of the party does it for him, now: "<butcher> has gone on to the next herd, and left his knife. Beasts in pain now seek out the one who used it, wherever the party camps."}
        - name: The first lie
          needs: [middle]
          cast: {farmer: person}
          seen: A vixen sits in a ring of silent animals, who keep well back from her. She looks as frightened as they do.
          twists:
            - truth: Asked by the hounds of <farmer> where her cubs were, she said a place where they were not. No beast has ever lied before, and the ring means to kill her before the habit spreads. She asks the party whether it can be undone, and whether it was wrong.
              outcomes:
                - {when: The vixen is spared, now: "The vixen teaches in a hollow here, and will spy for the party. Within a day's walk, one beast in six no longer tells the truth.", news: A beast has been caught in a lie.}
                - {when: She is sent into exile or killed, now: "A bare ring, which no animal crosses. The word of beasts is still good. <farmer> is rearing three cubs, who ask what their mother did."}
        - name: The dancing bear
          needs: [middle]
          cast: {leader: person he, bear: creature bear}
          seen: A bear is leading a man along by a ring through his nose. Her paws are scarred with old burns, and he can barely stand.
          twists:
            - truth: <leader> led <bear> for nine years, and taught her to dance on hot iron. A court of beasts made him her captive for as long. It has been five months, and she has found that it mends nothing, and does not know how to stop. He has a fever. She would listen to anyone who has ever forgiven something.
              outcomes:
                - {when: The bear lets him go, now: "The bear lives here alone, and is asked to judge hard cases. <leader> brings her honey, and stays at the gate. She will fight once for the party.", news: The bear has let her man go.}
                - {when: He is taken from her by force, now: "A broken drum. <leader> shows his nose at meetings of the Muzzlers, and wins them many friends. The beasts have stopped handing prisoners to anyone."}
        - name: The wolves' offer
          needs: [middle]
          cast: {pack: group asking wolf, town: settlement}
          seen: <pack> sit in a row before a line of shepherds. Between them on the ground is a notched stick, offered to seal a bargain. Nobody will pick it up.
          twists:
            - truth: The wolves are starving, since they will not kill prey that refuses them. They offer to guard <town> from every enemy, in return for its dead, to eat. The shepherds are willing and their priest is not. The cubs will begin dying <due>, and then the pack will stop asking.
              deadline: {days: 9, now: "A broken tally stick and some small graves. The pack hunts round <town> and no longer listens to pleas.", news: "The wolves at <town.name> have stopped asking leave, and hunt whatever they meet.", effects: {roam: <town>}}
              outcomes:
                - {when: The town gives its dead, now: "Biers are left here, and wolves carry them off with great ceremony. No raider can come within a day of <town>, and the pack escorts the party.", news: One town has wolves for its watch and its graves.}
                - {when: The pack is led out of the country, now: "The tally stick lies where it was. The wolves are dumb and fed, somewhere else. The deer have doubled, and are eating the crops of <town>.", effects: {dear: <town>}}
        - name: The wren's errand
          needs: [strong]
          seen: A wren drops on to the nearest shoulder. Its heart can be felt through the cloth. "I have watched this path since the spring," it says. "Walk on, and listen."
          twists:
            - needs: [truth-1]
              truth: Speech belonged to the beasts, and it was a wren who first begged them to lend it to shivering mankind. Now the loan is being called in at <source>, and this wren is one of its three judges. She has been blamed ever since. She will speak for lending again if the party can show her one thing made of words that was worth it.
              outcomes:
                - {when: The wren is given a poem or promise, now: "The wren sings it here, over and over. The party has her voice in the cave, and she will tell them what the ox and the wolf need to hear."}
                - {when: She is not satisfied, now: "The wren sits here, silent by choice. Whoever passes loses one word, which the player picks, and has it back on bringing her a poem that moves her."}
            - needs: [truth-2]
              truth: Speech has taught the beasts that they will die, and they have gathered at <source> to beg to be rid of it. The wren has one summer left, and wants to keep her mind, because knowing has made everything so bright. She asks the party to speak for her side in the cave, and to be quick.
              outcomes:
                - {when: The party promises to speak for her, now: "The wren gathers a small party of the short-lived here, shrews and moths. They will show the way through the rings, and hold the party to its word."}
                - {when: They tell her that it must end, now: "The wren is spending what she has left on one song. Whoever hears it out cannot be made afraid for a day."}
            - needs: [truth-3]
              truth: Mankind is on trial at <source> for its treatment of beasts, and the wren has been sent to see whether anyone is coming to defend it. <shepherd> has answered every charge with "Yes, we did," and is near the end of her strength. The wren can admit the party as counsel or as accused.
              outcomes:
                - {when: The party is entered as counsel, now: "The wren waits here to conduct them. Any beast must answer their questions, and none may harm them, until the verdict."}
                - {when: They are entered as accused, now: "Beasts come here to look at the party's tracks. Each night in this country, one of the party dreams of being slaughtered, and in return <shepherd> is allowed to sleep."}
        - name: The one who would not
          needs: [strong]
          cast: {boy: person he}
          seen: Among all the talking beasts, one old she-goat says nothing. A boy sits with his arms round her neck. Wise creatures stand about them, waiting.
          twists:
            - truth: She can speak, and has chosen not to. <boy> was born deaf, and she suckled him, and they have always understood each other. The eldest beasts think that her silence hides some great wisdom, and mean to part the pair until she tells it. She has no secret. He signs to the party that they only want to go home.
              outcomes:
                - {when: The pair are got away, now: "The waiting beasts have lain down where the goat stood, and are trying silence. <boy> has taught the party twenty signs that any animal understands, anywhere."}
                - {when: The goat is brought to speak, now: "The goat speaks now, and has forgotten her signs. <boy> sits apart from her, watching her mouth. The beasts will grant the party one request."}
        - name: The poisoned water
          needs: [strong]
          cast: {man: person he, elders: group horned elder}
          seen: <elders> stand round a man who is holding a sack over a spring. They are reasoning with him, gently, and he is shaking.
          twists:
            - truth: <man> was sent by the Muzzlers, who gag beasts, to poison the water of all those gathered at <source>. His daughter starved when his cow got speech and left. The elders could kill him before it spilled, and will not, since they think that he has a case. The cow who left is here, too ashamed to come forward.
              outcomes:
                - {when: The cow and the man are brought together, now: "<man> keeps the spring, with one cow. He has told the party all the Muzzlers' plans, and the elders pass them into <source> as peacemakers."}
                - {when: He is killed or the sack is spilled, now: "The spring is fenced with thorns, and something lies buried beside it. The elders let no human by without a fight, and have stopped explaining why.", effects: {kill: <man>}}
      settlement-looks:
        - {id: moot, text: "The beasts of <town> can speak, and attend its meetings. One wall of the hall has been taken down for the cattle, and an old ewe is asking, with long pauses, where her lambs were sent."}
        - {id: whisper, text: "People whisper in <town>, and shut the door first, for every sparrow and mouse can now repeat what it hears. The dogs lie in the street, and fall silent when anyone passes."}
        - {id: hooks, text: "The butchers' hooks of <town> are bare and rusting. Since the beasts began to talk, people go in rope sandals and pull their own carts, and lower their eyes when a horse goes by."}
        - {id: gate, features: [wall], text: "The herds of <town> walked out when they got speech, and are camped before its gate. Each dawn a cow and a councillor meet halfway, and the day's milk is asked for, and sometimes given."}
        - {id: names, text: "Every door in <town> has two lists of names, the second being those of the beasts, who can now give them. A mule goes from house to house, adding those who died unnamed."}
      streets-by-day:
        - id: carthorse
          text: A carthorse has stopped in <street>, and is telling the crowd, year by year, what was done to it. The carter asks the party to make it stop. It asks them to undo the buckles.
        - id: witness
          text: A sparrow lands on the tallest of the party. It saw who set last winter's fire, and will say for a crust. Three people within earshot offer to buy the sparrow. The highest bidder set the fire.
        - id: pig
          text: A pig begs to walk between the party as far as the gate. Its owner has four children and nothing else for the winter, and is following with his cap in his hands.

      streets-by-night:
        - id: cats
          text: The cats are meeting on a wall. They want someone with hands to open a cellar where kittens are shut in, and will tell who is in by night at any house here.
        - id: butcher
          text: A shuttered cellar sells meat at <price 5> a plate. A calf tied in the back is asking whether anyone is there. The cook will sell it alive for ten plates' price.

      products:
        - name: given wool
          text: Cloaks in <town> carry the name of the ewe who agreed to them, at <price 15>. Any beast will hear the wearer out.
        - name: bean cake
          text: It has taken the place of bacon in <town>, at <price 4> for a week. Beasts can smell that its eater has had no meat, and will talk freely.

      troubles:
        - id: sowing
          text: The oxen of <town> have had speech since spring, and will not plough. Seed time ends <due>. They ask one thing, that <town.ruler> should wear the yoke for a single furrow, and the ruler would sooner see the place starve.
          deadline: {days: 21, now: "The fields of <town> are thistles. The oxen have gone away, grieving, and people are boiling harness.", news: "The ruler of <town.name> would not bend to its oxen, and they have left the place to starve.", effects: {dear: <town>}}
          outcomes:
            - {when: The ruler pulls the furrow, now: "<town> has the best crop in the country. <town.ruler> has a galled neck, and walks the fields each evening with the lead ox. Both are at the party's service.", news: A ruler has worn the yoke and the oxen are ploughing.}
            - {when: The people find a ruler who will, now: "<town> is sown, and has a new ruler. The old one has gone to the Muzzlers with the town's silver and the party's names.", effects: {depose: <town>}}
        - id: sparrows
          cast: {wife: person she}
          text: The sparrows of <town> answer any question, now that beasts talk, and no secret is left. Six households have broken. <wife> is hiding a runaway from a cruel master, who arrives soon and has only to ask them. The birds do not understand harm, and could be taught.
          outcomes:
            - {when: The sparrows learn to keep silence, now: "The sparrows of <town> ask why before they answer. <wife> runs a refuge under their watch, and they tell the party whatever is good for them to know."}
            - {when: The sparrows are driven out, now: "<town> has its secrets again, and silent eaves, and grubs have stripped its gardens. <wife> is grateful. No bird will speak to the party.", effects: {dear: <town>}}
        - id: hound
          cast: {child: person, owner: person}
          text: A mastiff of <town> has confessed, now that it can speak, to killing a child four years ago, when it was only a dog. It asks to be hanged. <owner> starved it to make it savage. The child's twin, <child>, has been visiting it, and wants the master tried in its place.
          outcomes:
            - {when: The master is tried in its place, now: "<owner> works in chains. The mastiff goes everywhere with <child>, and the law of <town> is that nothing is guilty for what it did before it had words.", news: A man has been sentenced for what his dog did.}
            - {when: The dog is given its wish, now: "The mastiff lies in the town's own burial ground, as a person. The beasts of <town> now claim every other right of persons, and <owner> dares not go out."}
        - id: meat
          cast: {cook: person}
          text: <town> has sworn to its talking herds that it eats no flesh, and they give milk and wool on that oath. <cook> is serving meat from <outpost> to the sick, who are mending on it. The cows have asked the dogs whether they smell meat. The dogs will not lie, and have begged for time.
          outcomes:
            - {when: The herds are told and asked, now: "The oldest cattle of <town> draw lots for the sickhouse, by their own decision. <cook> knows each by name, and nothing more is bought from the Muzzlers."}
            - {when: The dogs are persuaded to keep quiet, now: "The sick of <town> are well, and the oath stands. The dogs no longer meet anyone's eye, and <cook> owes the party a great deal."}
        - id: rats
          cast: {catcher: person}
          text: Now that beasts speak, the rats of <town> have sent word that a house is about to fall. They will say which when they are given <catcher>, who has killed thirty thousand of them. The town expects a killing, but the rats only want the catcher to hear the names of their dead.
          outcomes:
            - {when: The catcher goes down to them, now: "The failing house in <town> is propped. <catcher> came up after nine days, white-haired, and speaks for the rats, who will show the party under any building."}
            - {when: The flaw is found without them, now: "The failing house in <town> is mended, and <catcher> is back at work. The rats have left, all together, and sent the weevils to its granary.", effects: {dear: <town>}}
      residents:
        - {id: widower, job: carter, text: "<them> talked to a mule for twenty years, for want of anyone else, and it remembers every word. They are now the closest friends in the place. <them.first> dreads that the beasts will fall dumb again, and asks what the party means to do."}
        - {id: tanner, job: tanner, text: "<them> takes each hide in the yard round the pastures until some beast knows whose it was, and then buries it. One is left, that no beast will name. <them.first> wants it carried to the eldest at <source>, who will know it for the last wild bull of its kind, and welcome the bearer."}
        - {id: healer, job: healer, text: "<them> can at last ask beasts where it hurts, and they have told in return which herbs they use. <them.first> will cure one poisoning for anyone who fetches a root from a badger that refuses to speak to healers."}
        - {id: fowler, job: fowler, text: "<them> netted geese for twenty years, and when they got speech they forgave it. <them.first> will go anywhere with a party that is doing something for them, and can call down a skein for news."}
      rumours:
        - {id: devils, text: "It isn't the beasts talking. It's devils in them, so there's no sin in the knife.", fact: "False. The Muzzlers put it about, and many need to believe it."}
        - {id: war, text: "They're mustering at <source>, every kind, and then they'll come for us.", fact: "Half true. They are gathered, and have not decided anything."}
        - {id: wiser, text: "Our cow has fifty words. My cousin's, <source.way>, said a thing that made the priest weep.", fact: "True. They are wiser the nearer they are to <source>."}
        - {id: word, needs: [truth-1], text: "I've lost the name of my own village. And I heard the goat say it, plain as day, and it wouldn't stay in my head.", fact: "True. Speech is going back to its owners."}
        - {id: babies, needs: [truth-1], text: "Not one baby's begun talking this year. The cats steal it from their mouths.", fact: "Half true. The cats do nothing, but each word that a beast gains is lost to some person."}
        - {id: night, needs: [truth-2], text: "The horses scream at night now. They're plotting, and it's a signal.", fact: "Wrong about the cause. They have understood that they will die."}
        - {id: lonely, needs: [truth-2], text: "<shepherd.first> came to market once a year, and used to say she'd give anything if the sheep would only answer.", fact: "True. <shepherd> gave the beasts speech, out of loneliness."}
        - {id: called, needs: [truth-3], text: "Our old mare said she was called, and went off for a month. She came back and said, I'm sorry, I had to tell it all.", fact: "True. She gave evidence at <source>."}
        - {id: ewe, needs: [truth-3], text: "They've a sheep for their king, in that cave, and the wolves bow to it.", fact: "Half true. The maker of the beasts has taken a ewe's shape, to judge mankind."}
      weather:
        - {id: geese, text: "Clear and cold. Geese go over, very high, calling the names of countries."}
        - {id: warning, text: "Rain by noon. Every frog and swallow has said so, and told travellers where to shelter."}
        - {id: still, text: "So still that the small voices in the ground can be heard, all saying \"mine\" and \"mother\"."}
        - {id: fog, text: "Fog, full of quiet conversation. There is no telling which of the speakers are human."}
      monsters:
        - name: muzzler
          plural: muzzlers
          kind: folk
          tags: [talks, raider]
          hd: 1
          ac: 7 [12]
          morale: 8
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A drover in a leather hood, with wax in both ears and a belt of iron gags.
          special: On a hit with the noose, the target must <save dex> or be unable to speak or cast until it is cut off. Cannot hear pleas, spells or footsteps.
          want: To feed a family, and never to hear what it costs.
          doing: [Signing to a comrade with quick fingers, Warming fresh wax, Leading a gagged calf without looking at it]
          clues: [A plug of dirty wax, Hoofprints in a line with no talk among the birds]
          fresh-clues: [Iron clinking on a belt, Tuneless humming from someone who cannot hear it]
          sounds: [muffled lowing, a file on iron]
          alarm: Stamp on the floor to warn the rest, and drive the beasts in front of them.
        - name: horned elder
          plural: horned elders
          kind: beast
          tags: [talks]
          hd: 4
          ac: 6 [13]
          morale: 10
          number: 1d3
          lair: 1d4+2
          where: [land, underground]
          look: A bull, ram or stag, white with age and daubed with red ochre, whose gaze is hard to meet.
          special: In place of attacking it tells one foe a true thing about themselves, and they must <save wis> or do nothing for a round. It never strikes first.
          want: That whoever goes in should understand what they are answering for.
          doing: [Hearing a mouse out with lowered head, Teaching a calf the names of its mothers, Standing vigil over a leather glove]
          clues: [A smear of red ochre at the height of a horn, Small tracks and great ones going side by side]
          fresh-clues: [Every bird falls respectfully silent, A deep voice saying the party's names]
          sounds: [slow grave voices, horn scraping on stone]
          alarm: Stand shoulder to shoulder across the way, and ask the intruders what they want.
        - name: asking wolf
          plural: asking wolves
          kind: beast
          tags: [talks, nocturnal]
          hd: 2
          ac: 7 [12]
          morale: 8
          number: 1d4+1
          lair: 2d4
          where: [land]
          look: A wolf worn to the bone, who sits down at a little distance and waits to be noticed.
          special: It asks each traveller's leave to eat them. It attacks only those who say yes, say nothing or run, and then at <attack +2>.
          want: To eat, and not to be a murderer.
          doing: [Keeping vigil by a sick hare, Gnawing a bone many years dead, Holding a starving cub back from a fawn]
          clues: [Paw prints that follow a deer's and then turn away, Dung full of berries and clay]
          fresh-clues: [A hoarse voice asking who is there, Slow breathing just beyond the light]
          den:
            name: the Fasting Place
            seen: Thin grey shapes lie round a heap of clean old bones. One of them is telling the others, slowly, about a hunt.
            truth: <them> have killed nothing since their prey first cried out in words. They are searching for the dying, to ask them, and know of every sick creature and person within two days. They will serve anyone who brings them lawful meat. The youngest has begun going out alone, and is secretly killing sleeping travellers.
            signs:
              - A lame doe says that voices follow her at dusk, asking whether she is ready to die.
              - A grave has been scratched at, and then carefully filled in again.
              - A sleeping tramp was dragged from here. A bird says that he was asked, and did not answer.
            says: If anything speaks to you after dark <here.way>, say no. Say it clearly.
        - name: reckoning crow
          plural: reckoning crows
          kind: bird
          tags: [talks, flier]
          hd: 1
          ac: 7 [12]
          morale: 7
          number: 1d6
          lair: 3d4
          where: [land]
          look: A grey-headed crow that looks at a face for a long moment, and then knows whose grandchild it is.
          special: It recites a foe's killings aloud. Until it is silenced, no beast will carry or help that person, and they cannot surprise anyone.
          want: Every death acknowledged. It asks for nothing else, and does not stop.
          doing: [Teaching a list to a fledgling, Following a man at ten paces and murmuring, Calling a skull by its name]
          clues: [Pebbles set out in rows of ten, A scarecrow with its face turned to the post]
          fresh-clues: [A dry voice giving dates, Wings settling just behind]
          den:
            name: the Rookery of Accounts
            seen: Black birds sit in ordered ranks on a ruined wall, muttering. Beneath, a man is walking round and round with his hands over his ears.
            truth: <them> hold the record of every killing in the country, of beast or person. They recite each killer's list, and take the eyes of those who deny it. The man is a gamekeeper, hounded for months, who need only say "I did." Anyone who says so for their own list may then ask who killed anyone.
            signs:
              - A row of moles has been taken down from a fence, and each laid under a leaf.
              - A hunter's hut is abandoned, with its chimney and keyhole stuffed with rags.
              - A black feather lies on a patch of old blood, like a marker in a book.
            says: The crows <here.way> know who did for my brother. But they make you hear your own killings first.
      encounters:
        - {id: penitents, who: pilgrim, number: 1d4+1, doing: "Carrying a lame ewe on a litter, and writing down what she says", clues: ["Bare footprints, stepping round an anthill", "A thin old voice, and a pen scratching"]}
        - {id: reader, who: pedlar, number: "1", doing: "Talking over the road with a mule, who remembers it from her mother's memories", clues: ["A bridle thrown in the ditch", "Two voices, and one pair of boots"]}
        - {id: cavalry, who: soldier, number: 1d4+1, doing: "Listening bareheaded while an old troop horse tells how the others died", clues: ["Spurs left in a row on a stone", "A deep voice naming a battle"]}
        - {id: hungry, who: bandit, number: 1d4+1, doing: "Standing round a snared hare, starving, and unable to kill it while it pleads", clues: ["A wire noose, newly set", "A small voice saying that it has young"]}
        - {id: elder, who: horned elder, number: "1", doing: "Walking to the gathering, blind with age, and led by the voices of birds", clues: ["Beasts lining the way, as for a king", "Small voices calling out each stone and ditch"]}
        - {id: drove, who: muzzler, number: 1d4, doing: "Driving six gagged cattle, whose eyes go to each passer-by", clues: ["A dropped iron gag", "Hooves, and no voices"]}
      factions:
        - name: the Muzzlers
          id: muzzlers
          cast: {town: settlement}
          members: muzzler
          seen: Graziers and drovers in leather hoods, who gag beasts and sell them as dumb. They have counted the country's stores, and know that it cannot winter on beans.
          leader: <leader> was the best stockman in the country, and loved the work, and has had both eardrums pierced so as to go on with it.
          want: Silence in the fields, and no child hungry.
          quarrel: <rival> would let people die to spare sheep. The Muzzlers leave starved children's shoes at their door.
          offer: A winter's meat for any village that the party names, and <coins 150>, for a way through the beasts round <source>.
          hall: <us> keep a cookshop with thick walls. The poor are fed there at dusk, and go in with their faces covered.
          steps:
            - {deed: "They lime the roosts of <home>, so that no bird can report their doings.", sign: "There was no dawn chorus at <home.name>. People had not known how much they listened to it."}
            - {deed: "They carry off the herd of <town>, which had made a treaty, and the other beasts stop work.", sign: "The cattle of <town.name> were taken in the night. No creature there will give milk or pull.", effects: {dear: <town>}}
            - {deed: "They send gangs with nets round <town>, to take any beast that is heard teaching.", sign: "Hooded men are out round <town.name>, and they gag people who object.", effects: {roam: <town>}}
            - {deed: "They raise the hungry of <town> against <town.ruler>, who signed with the herds.", sign: "There has been a bread riot in <town.name>. The treaty is burnt and the ruler is out.", effects: {depose: <town>}}
            - {deed: "They take <town>, and make it a crime to answer an animal.", sign: "The Muzzlers hold <town.name>. Everyone is issued with wax, and there is meat on the stalls.", effects: {take: <town>}}
            - {deed: "They take <home>, and press its people to haul stone for stopping up <source>.", sign: "The Muzzlers hold <home.name>, and its people are in harness, hauling rock.", effects: {take: <home>}}
          agents:
            - A pie-seller here deals for <us>, and swears that it all came from over the border.
            - One of <us> lives here, and goes out each night to talk with an old horse that he has hidden.
          signs:
            - A cow stands by the way in an iron gag. She has scratched part of a letter in the dirt.
            - Dead starlings lie under a limed branch. One is still saying a name.
            - A board reads IT IS ONLY NOISE. DO NOT ANSWER.
          doing: [Fitting a gag to a ram, Leaving a joint at a poor family's door, Smoking out a warren]
          clues: [A smell of roasting from nowhere, A leather hood on a stake]
          fresh-clues: [Small creatures running by and crying to hide, A cart with padded sides]
        - name: the Yoked
          id: yoked
          members: pilgrim
          member: yoke-bearer
          special: Fights with the yoke, as a club and shield. Any beast within call comes to help in 1d4 rounds.
          seen: Penitents who wear ox yokes and do the work that beasts did. They mean to repay the whole debt, and the beasts have not been able to dissuade them.
          leader: <leader> kept a pit for fighting dogs, and was told by the last of them that it had only wanted to please.
          want: Ten thousand years of human service, to balance the account.
          quarrel: <rival> are adding to the debt. The Yoked do to those whom they catch exactly what was done to the beasts.
          offer: The good word of every creature in the country, for opening the stalls at <outpost>.
          seat:
            name: the Human Stable
            seen: People sleep standing in a row of stalls, with straw in their hair. Cattle come to the door each evening, and beg them to stop.
          steps:
            - {deed: "They open every pen, hutch and cage in <near>, whether or not the beasts wish to go.", sign: "All the gates of <near.name> were off their hinges this morning. The foxes have had half the hens."}
            - {deed: "They give the seed corn of <home> to the mice, in restitution.", sign: "The granary of <home.name> has been opened to vermin, by people wearing yokes.", effects: {dear: <home>}}
            - {deed: "They close the road at <near>, where wheels have killed small things for centuries.", sign: "Penitents are lying across the road from <near.name>, and will not let a wheel turn.", effects: {close: <near>}}
            - {deed: "They hunt <near.ruler> to death with horns, over the course of the ruler's own last hunt.", sign: "The ruler of <near.name> was run for nine miles, and killed. The hounds refused to take part.", effects: {kill: <near.ruler>}}
            - {deed: "They take <near>, and put its people in harness.", sign: "The Yoked hold <near.name>. Everyone there has been given to an animal.", effects: {take: <near>}}
            - {deed: "They drive the people out of <near>, and give the ground back.", sign: "<near.name> has been unroofed and left to the deer.", effects: {empty: <near>}}
          agents:
            - One of <us> turns the mill here, blindfold, in the donkey's place, and listens to all that is said.
            - A child here reports to <us> who still wears leather.
          signs:
            - A field has been ploughed, crookedly, and the prints in the furrow are of knees.
            - A trapper sits with one foot in his own trap. A stoat is gnawing at the peg to free him.
            - A whip has been buried, with its handle sticking out as a marker.
          doing: [Hauling a cart with bleeding shoulders, Carrying worms off the path, Kneeling to an old horse]
          clues: [A splinter of yoke with blood on it, A path swept clear of insects]
          fresh-clues: [Wood creaking on shoulders, A low chant of the names of dead cattle]
          says: The beasts are keeping people as cattle, <here.way>, by <here.landmark>.
          fact: Wrong. <us> do it to themselves, and it gives the beasts no comfort.
      sides:
        - {id: spies, text: "They were always good to their animals, who have stayed. <leader> now has the best spies in the country, and must ask their consent to every plan."}
        - {id: witness, text: "A horse that knows their worst secret has left them, and is walking to <source>. They have asked <muzzlers> to stop it."}
        - {id: counsel, text: "<leader> does nothing without the advice of an old raven. It is good advice, and is slowly turning them from what they set out to do."}
        - {id: split, text: "Half of them have given up meat and listen to <yoked>. The two halves eat at separate fires, and <leader> goes hungry between them."}
      contests:
        - name: The last aurochs
          cast: {keeper: person, lord: person, priest: person she}
          summary: The last wild cow remembers the first bargain between cattle and people. <lord> wants her silenced and <priest> wants her heard. If the herds hear it they will leave, and the orphans at <four> live on their milk.
          ends:
            - at: wild
              name: The brush-roofed pit
              seen: A cow six feet at the shoulder, with horns like a lyre, lies hidden in a pit roofed with brush. Someone is picking ticks from her.
              text: She is the last aurochs, and <keeper> has hidden her for years. She remembers that cattle were tamed on a promise that no calf would ever be taken. If the herds learn of it they will leave. She is dying, and undecided whether to tell them. People from <two> and <three> are searching for her.
              says: There's a devil in a pit <here.way>, by <here.landmark>, with horns a fathom wide.
              fact: Wrong. It is the last aurochs, and <keeper> is nursing her.
            - at: settlement
              text: <lord> has made a fair treaty with four thousand cattle, and it feeds the district. A wild cow near <one.landmark> could break it, by telling them that people once swore never to take a calf. <lord.first> knows this, and offers a farm to have her carried out of the country, where she will be dumb.
            - at: wild
              name: The gathering ground
              seen: A woman in a yoke stands before hundreds of cattle. They have been promised someone who knows how it all began.
              text: <priest> wants the cattle told that people broke their first promise, never to take a calf. She needs bearers to fetch the witness, the last aurochs, from near <one.landmark>. She knows that the herds will leave, and the orphans at <four> lose their milk.
            - at: wild
              name: The cradle shed
              seen: Twenty cows stand in a shed full of cradles. They are singing, very low.
              text: The cows nurse the orphans of the hungry year, because they believe that people have always kept faith as well as they could. The aurochs at <one> knows of a broken promise. If she tells it at <three>, they will go with their herd, and sixty infants have nothing else.
          outcomes:
            - {when: The aurochs is heard, now: "The herds have left <two>, and <priest> with them. Three cows stayed at <four>, knowing everything, and are not enough. The aurochs is buried at <one>.", news: The cattle have learnt what we promised them once., effects: {dear: <two>}}
            - {when: She is carried out of the country, now: "The treaty of <lord> holds, and the infants at <four> thrive. <keeper> tends a dumb black cow beyond the border. <priest> is still waiting at <three>."}
            - {when: The old promise is confessed and kept, now: "<lord> has told the herds, and sworn that no calf shall be taken. <two> is poorer, the cows remain at <four>, and the aurochs died hearing of it.", news: No calf is ever to be sold again.}
      valuables:
        - {id: bit, text: gold-mounted bit, short: bit, worth: 3d6*10, origin: worn by the first horse that spoke}
        - {id: collar, text: silver dog collar, short: collar, worth: 2d6*10, origin: with one name struck out and the dog's own engraved}
        - {id: ivory, text: ivory figure of a lion-headed child, short: figure, worth: 4d6*10, origin: carved by the first people to be answered}
      magic-items:
        - name: the Ochre Hand
          text: A lump of red earth. A handprint made with it on any beast lets that beast speak, anywhere, until it wears off a week later. It will remember having spoken. There is enough for nine.
          power: 2
        - name: the Borrowed Hide
          bulky: true
          text: A deerskin, given willingly. Its wearer may take a deer's shape from dusk to dawn, and has for that time all her mothers' memories of being hunted.
          power: 3
      edges:
        - {id: dumb, where: [land], text: "Lands where beasts are still dumb. Drovers wait at the border to buy, and the cattle stop a yard short of it, where they would lose their speech."}
      builders:
        - name: The cave of the loan
          needs: [source, truth-1]
          names: [the Cave of First Words]
          text: Here the beasts lent speech to mankind. <founder> of <age> found the paintings, and walled them from the damp.
          traces:
            - Painted beasts have lines coming from their mouths. The painted people have none.
            - Flakes of red ochre lie along the foot of the wall.
            - A list of words is scratched here, shorter each time that it is copied.
          clue: A painting shows a person kneeling with open mouth and empty hands, and a bird giving something.
          prize: the amber tongue that was the pledge
          goal:
            name: The wall of the loan
            draw: [1 altar far-wall]
            seen: A hoof, a paw and a tiny claw are printed on the rock, beside a bare patch. An ox, a wolf and a wren wait by an amber **tongue**.
            text: The beasts lent mankind speech, and are taking it back. <shepherd> brushed the human handprint off this wall, and sits below with nine words left. The tongue (<prize.worth>) is given to one who asks without speaking. Whoever takes it otherwise is dumb for a month. If the three consent, a new handprint renews the loan.
        - name: The cave of the first word
          needs: [source, truth-2]
          names: [the Cave of First Words]
          text: Here people first woke into speech. <founder> of <age> found the paintings, and walled them up out of pity.
          traces:
            - A painting shows people on all fours, smiling, and then upright, with their hands over their faces.
            - The rock is worn where beasts have beaten their heads on it.
            - Two cups have been set out, and one is full of grass.
          clue: Scratched with a crook, DO NOT HOLD THE SHELL TO YOUR EAR. ONCE IS ENOUGH FOR ANYONE.
          prize: the crystal shell that holds the word
          goal:
            name: The waking place
            draw: [1 hearth centre]
            seen: A woman sits by a small fire, talking happily, with a crystal **shell** in her lap. A ewe stands facing the wall, and answers when she must.
            text: <shepherd> gives the shell (<prize.worth>) to anyone who promises her company for life. It holds the word with which she gave the beasts speech. Said backward to the ewe, that makes them all dumb again. A person who listens to the shell feels their own death, and takes <damage 2d6>.
        - name: The cave of the hearing
          needs: [source, truth-3]
          names: [the Cave of First Words]
          text: Here the world was put into human keeping. <founder> of <age> found the paintings, and read in them only the gift.
          traces:
            - A painting shows a person being handed something round, by someone who has been left blank.
            - New pictures are forming on the rock, of traps, in order of invention.
            - One small corner is kept for kindnesses. It shows a thorn being drawn.
          clue: Scratched with a crook, IT KNOWS ALREADY. ONLY DO NOT SAY THAT WE HAD NO CHOICE.
          prize: the first crook of gold and horn
          goal:
            name: The hearing
            draw: [1 dais far-wall]
            seen: A woman leans on a golden **crook**, swaying, while a beetle speaks. On a ledge lies a ewe, and it is not possible to look at her for long.
            text: Whoever takes the crook (<prize.worth>) from <shepherd> answers next, and may keep it afterwards. The ewe is the maker of the beasts, judging mankind, and asks how they have treated its creatures. Each excuse does <damage 2d6>. Witnesses may be called.
        - name: The quiet house
          needs: [outpost]
          names: [the Quiet House, the Dumb Stalls, the Hush]
          text: <founder> of <age> built this prison so that no cry would carry. The Muzzlers keep cattle in it.
          traces:
            - Fleeces have been nailed over every crack, three deep.
            - A hoof has scratched a row of marks, and then the first letter of a name.
            - A hood lies where it was torn off, with the wax beside it.
          clue: A mouse whispers from a crack that the bull by the money will help anyone who ungags him.
          prize: a chest of the hungry year's silver
          goal:
            name: The bull's cell
            draw: [1 chest wall]
            seen: A gagged and blinkered bull is chained to a **chest**. He has worn a circle in the floor.
            text: He gores whoever touches the chest (<prize.worth>), for <damage 2d6>. Ungagged and asked, he drags it out himself, and then goes back to break every door. The silver was paid by starving families, for meat.
      ruins:
        - id: opened
          needs: [source]
          text: It was forgotten until a ewe walked in, with <shepherd> behind her.
          traces: [A strand of wool has caught on a fallen wall., Tracks of every size have worn one smooth path.]
          rule: The painted beasts hear all that is said here, and turn their heads towards a lie. Nothing in the cave strikes first at someone on all fours, or at someone who is listening to it. Whoever interrupts a beast loses their own speech for a turn.
          folk:
            - Reciting their mothers' names, back to the first herd
            - Leading a calf to <there>, to be shown its picture
            - Disputing whether to ask for speech back altogether
            - Hearing the testimony of a snail
          beasts:
            - Trying one word over and over, in a rusty voice
            - Standing before its own likeness on the wall
            - Following the painted herd towards <there>
        - id: crowded
          needs: [outpost]
          text: It holds four times what it should, and the mice carry messages between the cells.
          traces: [Hay has been pushed under a door from one prisoner to another., A slow knocking is passed along the wall and answered.]
          rule: The keepers have wax in their ears, and are surprised by anything that they do not see. A beast that is ungagged tells what is in the next room. A keeper who is made to hear one speak must test morale. The mice carry messages for a crumb.
          folk:
            - Leading a gagged ox to <there>, and not meeting its eye
            - Warming fresh wax for their ears
            - Signing to each other with their fingers
            - Setting traps for the mice that carry messages
          beasts:
            - Rubbing its gag against the wall
            - Taking a message from a mouse
            - Whispering at a stall door
      entrances:
        - {id: stoop, needs: [source], opening: cave, text: "The opening is wide enough for a bull, and so low that a person must go in on all fours. Warm breath comes out."}
        - {id: ramp, needs: [outpost], opening: ramp, text: "A cattle ramp goes down to a door padded with sacking. A bowl of wax stands beside it, over a candle."}
      tenancies:
        - name: The eldest of the herds
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) keep the way, and question all who come.
          want: To find one human being who will listen to the end without defending themselves.
          seat: The first of them, <tenants.leader>, tells the history of cattle, which takes an hour. Those who hear it in silence may go on.
          lair:
            name: The eldest's standing
            draw: [1 trough wall]
            seen: Two **hoofprints** are worn ankle deep in the rock, facing a painted bull. Broken yokes have been dragged here and heaped up.
            text: Whoever shoulders a yoke unasked is spoken to as kin for a day.
            hides: Among the yokes, every bell and nose ring that the herds have rubbed off
          token:
            seen: A hollow in the rock is full of wet red **ochre**, with hoofprints all round.
            text: A face marked with it is under truce, and no beast here will touch its wearer. It burns like a brand if they lie, for <damage 1d6>.
          traces: [A broken yoke has been set upright and daubed red., White hairs are caught on the wall at shoulder height.]
          says: The bulls at <dungeon>, <here.way>, gore anyone who goes near.
          fact: False. <tenants.who> only talk, unless they are struck.
        - name: The stall-keepers
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) keep three hundred gagged beasts, and kill ten a day for the towns.
          want: To get through the winter without hearing a word.
          seat: Their foreman, <tenants.leader>, reared the lead cow from a calf, and keeps moving her down the list. One sentence from her and the foreman would close the place.
          lair:
            name: The foreman's stall
            draw: [1 bed wall]
            seen: A bed has been made up in a stall. A calf's **halter** hangs over it, very small, with a name worked on it in wool.
            text: It is the lead cow's. The foreman stops dead on hearing the name, wax or no wax.
            hides: In a milking pail under the straw, saved up towards the price of one cow
          token:
            seen: A small iron **key** hangs on a nail, worn very bright.
            text: It opens every gag. A freed beast calls each keeper by a childhood name, and those who can hear must <save wis> or sit down.
          traces: [A keeper's supper lies here with the meat left., Someone has been sick in the corner and covered it with straw.]
          says: The beasts at <dungeon>, <here.way>, are the old dumb sort, brought from abroad. You can eat those.
          fact: False. <tenants.who> gag them.
      dungeon-hooks:
        - {id: message, needs: [source], text: "An old horse of <near> is too lame to go to the gathering. He asks that someone carry his testimony, which is that one carter was kind."}
        - {id: teacher, needs: [outpost], text: "The goat who suckled three orphans of <home> has been taken here. The children have found out what for."}
      rooms:
        - name: Hall of hands
          needs: [source]
          seen: Red **handprints** cover the rock, hundreds deep. Low down, among the children's, are the prints of paws.
          text: Everyone finds one that fits exactly. Touching it brings an ancestor's memory of this cave, which shows the next room as it was then.
          hides: In a crack under the smallest hand
          folk: Comparing the prints one by one
          beast: Setting a foot against a print
        - name: The running wall
          needs: [source]
          seen: Painted **horses** pour along the wall. By a moving flame they gallop, and can be heard breathing.
          text: They answer one question about the caves, in chorus, as they go by.
          hides: Behind the last foal
          folk: Watching the horses run
          beast: Keeping pace with the paintings
        - name: The first hearth
          needs: [source]
          draw: [1 hearth centre]
          seen: A ring of **stones** holds ash as hard as rock. Two hollows are worn beside it, one by sitting and one by curling up.
          text: Here the first wolf lay down by a human fire. Any two enemies who rest in the hollows cannot afterwards surprise or betray each other.
          hides: Under a hearthstone
          folk: Lying in one of the hollows
          beast: Lying just outside the ring
        - name: The bear's skull
          needs: [source]
          draw: [1 altar centre]
          seen: A huge **skull** has been set on a block, with its own thighbone laid before it and a withered flower.
          text: A hunter left it as the first apology to a beast. Whoever adds a gift and means it is treated by beasts as one who has eaten no flesh, for a week.
          hides: Inside the skull
          folk: Laying down a fresh flower
          beast: Standing with lowered head
        - name: The small voices
          needs: [source]
          draw: [1 pool centre]
          seen: A still **pool** is ringed with snails, newts and beetles, waiting their turn. A blind fish is addressing them.
          text: Crossing without crushing anyone takes a turn. Those who take it are told of the nearest trap.
          hides: In the shallows
          folk: Hearing the least of them out
          beast: Listening with one foot raised
        - name: The shepherd's things
          needs: [source]
          seen: A **plaid**, a bag and a pair of shears have been laid on a ledge. Mice are keeping the moth off them.
          text: They belong to <shepherd>. A stick in the bag has a notch for each day in thirty years that someone spoke to her, nineteen in all. She listens to whoever returns it.
          hides: Rolled in the plaid
          folk: Breathing the smell of the plaid
          beast: Lying beside the plaid
        - name: The unfinished beast
          needs: [source]
          seen: One painted **outline** is of no known animal. It has been left without a face, and the colours stand ready.
          text: It is the kind that will come after people. Whoever paints its face dreams of it that night, and may ask it one question about these caves.
          hides: Among the paint shells
          folk: Studying the outline
          beast: Keeping well away from the outline
        - name: Gag forge
          needs: [outpost]
          draw: [1 anvil centre]
          seen: Iron **gags** hang over an anvil, in every size from bull to linnet.
          text: A few of the newest are shaped for people. One of those, locked on, stops all speech and spells.
          hides: In the quenching tub
          folk: Padding a gag with wool
        - name: Calf pens
          needs: [outpost]
          draw: [1 cage wall]
          seen: Calves and a foal stand in a **pen**, ungagged. They have been kept from hearing any speech, and look up eagerly.
          text: They repeat whatever is first said to them, and will follow the speaker anywhere.
          hides: Under the straw
          folk: Feeding a calf in strict silence
        - name: Wax room
          needs: [outpost]
          draw: [1 cauldron centre]
          seen: A **pot** of wax is kept warm here. Beside it stands one hive, wrapped in felt, droning words.
          text: The bees know every passage, and will swarm on whoever the party names, for an open window.
          hides: Beneath the hive
          folk: Rolling plugs of wax
        - name: The listening cell
          needs: [outpost]
          draw: [1 bench wall]
          seen: A **stool** faces an empty stall. The wall is covered with small writing, in several people's hands.
          text: One keeper or another comes secretly to take down last words. Any herd will do the party one service for a copy.
          hides: Behind a loose stone
          folk: Writing with the hood pushed back
        - name: Smokehouse
          needs: [outpost]
          draw: [1 rack wall]
          seen: Sides of meat hang in a **rack**, each labelled with a village and the number of its children.
          text: There is a month's food for each. Nothing else is going to those places.
          hides: Up the flue
          folk: Dividing a ham with great exactness
        - name: The decoy's stall
          needs: [outpost]
          draw: [1 trough wall]
          seen: A clean stall has a full **manger** and an open door. A bell on a collar hangs there, its clapper tied.
          text: It belongs to the tame ram who leads the others to slaughter. Beasts here follow that bell, wherever it is carried.
          hides: In the manger
          folk: Shaking up the bedding
      dressing:
        - {id: breath, needs: [source], text: "The air is warm, and smells of hay and wet fur."}
        - {id: echo, needs: [source], text: "The echo here returns each word in an older form."}
        - {id: bats, needs: [source], text: "Bats overhead pass each word on, further into the dark."}
        - {id: felt, needs: [outpost], text: Straw lies so deep that footsteps make no sound.}
        - {id: please, needs: [outpost], text: "The word PLEASE has been licked into the whitewash, and painted over, and licked again."}
      traps:
        - name: The painted hunt
          needs: [source]
          seen: Painted **spearmen** face each other from both walls. The floor between is marked with running hooves.
          text: Whoever crosses upright becomes the quarry for a moment, and must <save wis> or take <damage 1d6> and bolt.
          avoid: Walk slowly, on all fours, looking at them.
        - name: The crush gate
          needs: [outpost]
          seen: Two padded **hurdles** narrow the way. A plank between them is worn by hooves.
          text: Weight on the plank closes them. The victim must <save dex> or be held by the neck, unable to call out, until released.
          avoid: Climb along the outside of the hurdles.
      specials:
        - name: The changing stone
          needs: [source]
          draw: [1 boulder centre]
          seen: A **stone** is painted with a dancer, half stag and half man. It is polished on one side by hands and on the other by muzzles.
          text: A person and a willing beast who touch it together change bodies until they both touch it again. Each keeps one of the other's senses for life. Every dawn apart, the person must <save wis> or forget why they should go back.
