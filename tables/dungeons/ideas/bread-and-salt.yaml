ideas:
  - name: Bread and salt
    tone: wondrous
    where: [fort, palace, smugglers, temple]
    names: [the Open Table, Saltpeace, the House of the Warm Loaf]
    text: <founder> of <age> once fed a god unawares, and asked only that no guest should ever be harmed here. The bread is still warm.
    rule: Any two creatures that eat from one salted loaf here are bound until dawn. A blow between them wounds the striker instead, and a thing stolen turns to salt. Any creature offered bread by hand stops for a round, and eats on 4 in 6. Each loaf has six bites.
    tenants: [bandit, fey, giant, raider]
    unless: [construct, ooze]
    folk:
      - Sharing a loaf with an enemy, in silence, with weapons across their knees
      - Advancing with bread held out on the left hand, and the right behind the back
      - Hurrying towards <there> to eat with someone before dawn
      - Sitting with their mouths tied shut, so that nobody can make peace with them
    beasts:
      - Lying beside its natural prey, both dusted with crumbs
      - Waiting before a dish of salt for someone to break the bread
      - Marked by its own bite, and wary of everyone
    traces:
      - A dead man holds a clean sword. The wound in his back exactly fits it.
      - A purse lies dropped by the way out, full of coins made of salt.
      - Cut over a warm loaf, EAT WITH ME, AND MY HAND IS YOUR HAND.
    clue: Cut round a plate, ALL HAVE EATEN AT MY TABLE, AND NOT ONE HAS ASKED IF I WAS HUNGRY.
    prize: the golden salt cellar shaped like a ship
    goal:
      name: The high table
      draw: [1 table centre, 1 throne far-wall]
      seen: <founder> sits at the head of a table, thin as a rake and still breathing, holding out bread. A golden **ship** brims with salt.
      text: Salt a piece and put it to the host's own lips. The host eats, dies content, and leaves the ship (<prize.worth>) as a parting gift. Whoever just takes it must <save con> or have that arm turn to salt, for <damage 2d6>.
    pieces:
      ruins:
        - id: the-wedding
          text: The household ended at a wedding, when both families drew knives after the bread.
          traces: ["Two skeletons in wedding clothes lie apart, each dead of a wound meant for the other.", A bridal wreath has turned to salt on the floor.]
      entrances:
        - {id: no-door, opening: arch, text: "The gateway has never had a door. A loaf steams on a stone beside it, where a fox and a hare are eating together."}
      dungeon-hooks:
        - {id: two-chiefs, text: "Two chiefs will end their feud only over a loaf from here, eaten in <goal>. Each has privately asked the party to see that the other gets no salt."}
      tenancies:
        - name: The guests who stayed
          kind: band
          who: <tenants.who> (<tenants.room>) are wanted for murder. Their pursuer caught up with them here, and they have made him eat with them every dawn for six years.
          want: To leave alive. He is old now, and they have grown fond of him.
          seat: Their leader, <tenants.leader>, meets all comers with a loaf, and will not talk until it is shared. The pursuer, a grey shepherd, sits by. He would go home if he had the crook in <token>.
          lair:
            name: The breakfast room
            draw: [1 table centre, 1 bed wall]
            seen: A **table** is scored with two thousand notches, one for each loaf. A spear leans at one place, sharpened almost to nothing.
            text: A water clock on it wakes <tenants.who> before dawn. If it is stopped, they miss the shared loaf, and their pursuer can kill them.
            hides: In the bread crock, counted out as a blood price and never accepted
          token:
            seen: A boy's **crook** has been laid in a niche, with a fresh piece of bread before it.
            text: <tenants.who> killed the boy, and secretly leave bread here daily. Shown this, his father, their pursuer, weeps and lets them go.
          traces: [Two sets of footprints go everywhere together. One always walks behind., A crust has been saved here in case of a sudden meeting.]
          says: A shepherd followed his son's killers into <dungeon>, <here.way>, and they ate him.
          fact: False. They ate with him, and have done so ever since.
        - name: The uninvited
          kind: haunting
          unless: [afterword, late procession, walled-up host, black dog, king's nightmare, tidy ghost]
          who: <other.a> comes from <other.room>. It was the one beggar ever turned away, and died at the gate. <tenants.who> (<tenants.room>) are safe from everything here but that.
          want: It wants to be asked in by name. They want it gone, and will not give up a place at table.
          rule: The bread goes cold a round before it comes. It cannot eat unless invited by name, and so is bound to nobody. It attacks whoever ate last.
          seat: Their leader, <tenants.leader>, makes the youngest eat last, and is ashamed. They know that a name is written in <token>, but none of them can read.
          other: It crouches with its bowl. Named and handed bread, it eats, blesses the giver, and is gone.
          lair:
            name: The cold corner
            draw: [1 bench wall]
            seen: Hundreds of **loaves** are heaped here, furred with frost. None has been bitten.
            text: Thawed, they are as good as ever. A wooden bowl among them stays empty whatever is put in.
            hides: Under the loaves, all that has been thrown at it to make it go away
          token:
            draw: [1 lectern wall]
            seen: A **guest book** lies open, its pages gritty with salt. One name among thousands has been struck out.
            text: It can still be read, as Wren Barefoot. The porter has written beside it, TOO DIRTY, and later, FORGIVE ME.
          traces: [The loaf here is frozen hard. Thin fingers have dented the crust., Bare footprints circle a table and never come close.]
          says: Never take the last bite in <dungeon>, <here.way>.
          fact: Good advice. What walks there goes for whoever ate last.
      rooms:
        - name: The oven
          draw: [1 hearth wall]
          seen: An **oven** glows with no fuel. A wooden paddle slides out with one loaf, and a dish of salt turns towards you.
          text: It gives one loaf an hour. Taken outside, a loaf keeps its power until it is cold, which takes a day in a blanket.
          hides: Behind the oven's warm bricks
          folk: Waiting for the next loaf, with a cloth
          beast: Asleep on top of the oven
        - name: The wolf's table
          draw: [1 trough centre]
          seen: One long **trough** is full of crumbs and salt. It is carved with wolves and lambs, feeding side by side.
          text: Every animal on this floor comes here at dawn. Whoever kneels and eats with them is bound to them all.
          hides: Under the crumbs, at the wolves' end
          folk: On all fours, eating crumbs
          beast: Licking the trough
        - name: The duellists
          draw: [2 body centre]
          seen: Two dead **knights** sit with half a loaf between them. One holds a dagger to the other's ribs, but the wound is in his own.
          text: One stabbed, the other poisoned the bread, and each died of his own deed. Whoever feeds the half loaf to another takes <damage 1d6>.
          hides: In the saddlebag that they meant to divide
          folk: Trying to work out which knight began it
          beast: Sniffing the half loaf, and leaving it
        - name: The thieves' way out
          draw: [1d2+1 statue scattered]
          seen: White **figures** are caught in mid stride, with sacks on their backs and crumbs in their beards. They are made of salt.
          text: They robbed a table-mate, and would not let go. Prise a sack loose, and its thief wakes, grateful, and knows the way to <goal>.
          hides: In the one sack that was honestly come by
          folk: Scraping a thief's elbow over some bread
          beast: Licking a thief's knee thin
        - name: The salt spring
          draw: [1 fountain centre]
          seen: Brine wells up between two clasped stone **hands**, and dries in flakes. Loaves are set round the rim for dipping.
          text: A loaf soaked here binds for a year and a day, anywhere in the world. It is so salty that nobody eats it unawares.
          hides: Under the crust of salt, between the wrists
          folk: Holding a dripping crust, and hesitating
          beast: White-muzzled, at the rim
        - name: The peace pegs
          draw: [1 rack wall]
          seen: Hundreds of **weapons** hang on pegs, over a shelf of bread and salt. Swallows have nested in the helmets.
          text: Their owners made friends and forgot them. Hang up your own, and you may take any other. One taken without exchange turns to salt.
          hides: In a helmet, under a nest
          folk: Trying the weight of an axe
          beast: Under the lowest row of shields
        - name: The giant's place
          draw: [1 table centre, 1 great-bone wall]
          seen: A **loaf** as big as a cart lies on a table, with one huge bite gone and many small ones. Salt is heaped beside it.
          text: It never runs out. Whoever eats is bound to all who have had a bite today, which is 3 in 6 of any monsters met.
          hides: In a tunnel eaten into the loaf
          folk: Cutting a slice with a saw
          beast: Inside the loaf
        - name: The guest beds
          draw: [1d2+1 bed wall]
          seen: The **beds** are turned down, and warm. A roll and a twist of salt lie on every pillow.
          text: Whoever eats a salted roll is bound to the house itself. The next trap to strike them breaks instead, once only.
          hides: Under a pillow, left by a guest in thanks
          folk: Asleep with no guard set
          beast: On a bed, with crumbs on its chin
      specials:
        - name: The stranger's stool
          draw: [1 bench centre]
          seen: A plain **stool** shines like the sun on water. Half a barley loaf lies before it, with the marks of teeth.
          text: The god sat here. Whoever finishes the loaf is safe from lightning, flood and falling until they refuse food to anyone who asks. After that, all three do them double damage. There are two bites left, and beggars know the eater on sight.
        - name: The table for the absent
          draw: [1 table centre]
          seen: A small **table** is laid for two, with one loaf. The far chair draws itself back, and waits.
          text: Name anyone living and break the bread. They dream of this meal, and sit here for a turn to talk. If they eat, both are bound for a month. They wake knowing exactly where the caller is.
      traps:
        - name: The unsalted loaf
          seen: A **loaf** is set out on a clean cloth. The salt beside it has drawn a line of ants.
          text: The salt is sugar, and binds nobody. Lifting the dish rings a bell, and the nearest monsters come, smiling, to share it and then strike.
          avoid: Taste the salt first, and bring your own.
        - name: The porter
          draw: [1 statue wall]
          seen: A stone **porter** holds out bread in one hand. The other holds a club, and is raised.
          text: Whoever walks past without eating is struck, and must <save dex> or take <damage 1d6>.
          avoid: Take a bite, and put a crumb in its mouth.
      dressing:
        - A loaf sits in a niche beside a dish of salt, still warm.
        - A cat and three mice are asleep together among crumbs.
        - Two hands breaking one loaf are carved over every way out.
        - An arrow lies here, bent right round, beside a crust.
      dungeon-treasures:
        - a silver bread knife with no point, and a handle at each end (<coins 110>)
        - {text: "a guest cup with three handles, of maple and gold (<coins 210>)", bulky: true}
