ideas:
  - name: The great egg
    tone: wondrous
    where: [forge, cave, wizard, temple]
    names: [the Long Brooding, Emberclutch, the Warm Deep]
    text: A bird as big as a storm left its egg with <founder> of <age>. It has been kept warm so long that everything near it wants to hatch.
    rule: Any lifeless thing that fits in a hand hatches, if nested and kept warm for a turn. The chick obeys the first face that it sees, and does the thing's old job unaided. It has 1 <term hp>, and turns back after an hour, or if chilled. Each person mothers one at a time.
    tenants: [kobold, cultist, furnace newt, cockatrice]
    unless: [ice louse, frost giant, yeti]
    folk:
      - Sitting on a hat, with a dagger in it, and not to be disturbed
      - Walking towards <there>, followed by a cheeping spoon
      - Carrying hot stones in a blanket, at a trot
      - Hiding their faces, so that a hatching key will see only its owner
    beasts:
      - Trailed by a line of pebble chicks, which take it for their mother
      - Pressed flat to a warm patch of floor
      - Being pecked by a small, furious arrowhead
    traces:
      - The two halves of a coin lie here, hollow. Tiny gold footprints lead away.
      - A sock has been made into a nest, over the stub of a candle.
      - Scratched beside a drawing of a winged key, NEST IT, WARM IT, LET IT SEE YOU.
    clue: A carving shows a gem with legs, walking out from under a huge egg towards a kneeling woman.
    prize: the mother bird's sunstone
    goal:
      name: The nest
      draw: [1 nest centre, 1 egg on]
      seen: A blue **egg** as big as a hay wain lies on whole trees. Something turns over inside. A red gem glows far beneath it.
      text: The gem (<prize.worth>) is out of reach, but already in a nest. Warm it for a turn, with a mirror or a flame on a pole, and it hatches and walks out. Levering rolls the egg on to the lifter, for <damage 2d6>.
    pieces:
      ruins:
        - id: never-came-back
          text: The bird has not come back, and the last of its keepers lay down against the shell to give what warmth they had.
          traces: [Every stick of furniture here has been chopped for fuel., A keeper's coat has had its lining pulled out for nest wool.]
      entrances:
        - {id: down-drift, opening: cave, text: "Warm air pours from an opening drifted with down. Three claw marks score the ground before it, each as long as a street."}
      dungeon-hooks:
        - {id: shadow, text: "A shadow a mile wide has twice passed over the villages, calling. They want someone to go to <goal>, and learn whether the egg still lives."}
      tenancies:
        - name: The hatchers
          kind: band
          who: <tenants.who> (<tenants.room>) hatch needles and chisels, and live on their work. They have been taking the egg's hot stones to do it, and it is cooling.
          want: More warm bodies, since each can mother only one tool.
          seat: Their leader, <tenants.leader>, never rises from a nest of fleeces, and is guarded by a hatched knife. Visitors are offered <coins 5> an hour to sit.
          lair:
            name: The brood shop
            draw: [1d2+1 nest scattered, 1 fire centre]
            seen: '**Nests** of rag surround a heap of hot stones. A needle with legs is hemming a shirt, and a row of awls waits to hatch.'
            text: A bucket of cold water would stop all work. The stones belong round the great egg.
            hides: Spread out on a cold slab, so that it cannot hatch and wander
          token:
            seen: One golden **feather**, as long as a bed, lies in a shimmer of heat.
            text: It is the mother's, and never cools. It would warm all the nests of <tenants.who>, or the great egg, but not both.
          traces: [A thimble has hatched and been trodden on., A scorched trail shows where a hot stone was dragged away.]
          says: The finest stitching in the country comes from <dungeon>, <here.way>, and no hand does it.
          fact: True. The needles do it, to please <tenants.who>.
        - name: The first face
          kind: master
          who: <other.a> waits in <other.room> for the great egg to hatch, meaning to be the first thing that it sees. <tenants.who> (<tenants.room>) stoke the fires, in hoods.
          want: It wants a bird that can carry off a castle. Its servants want to show their faces again.
          rule: Each turn it sends a hatched glass eye through two rooms, to look for bare faces. If it finds one, 1d4 servants come with sacks.
          seat: Their leader, <tenants.leader>, has been hooded for nine years, and has secretly loosened the stitches. They will trade the way to <token> for a look in a mirror.
          other: It is courteous to the hooded, and pays <coins 10> for each load of fuel. Three knocks on any wall make it think that the egg is cracking, and it rushes to <goal>.
          lair:
            name: The vigil
            draw: [1 throne far-wall]
            seen: '**Portraits** of one face cover the walls. An ear trumpet rests on a chair, and ticks with the sound of a far-off beak.'
            text: They show <other.who>. Any chick hatched in this room sees them first, and obeys that face.
            hides: Under the chair, packed in ice
          token:
            seen: A painted **mask** of a bird's head, as big as a shield, lies under a dust sheet.
            text: The keepers made it, so that the chick would know its own mother. Hung in <goal>, it is the first face that the chick sees, and <other.who> is foiled. Any chick obeys its wearer.
          traces: [A carved face on the wall has had a sack tied over it., A glass eye lies in a cold puddle with its legs curled up.]
          says: Cover your face if you go to <dungeon>, <here.way>.
          fact: Good advice. <other.who> will have no other face near the egg.
      rooms:
        - name: The key nest
          draw: [1 nest corner]
          seen: Three **keys** lie in a nest of wool over a warm crack. One is rocking, and a brass beak has broken through.
          text: The rocking key hatches in a round, and can undo any one lock or knot. The other two never will.
          hides: Under the wool
          folk: Bending over the nest, so as to be seen first
          beast: Nosing at the rocking key
        - name: The candle roost
          draw: [1 rack wall]
          seen: Wax **chicks** huddle along a perch, each with a flame for a crest. Hollow candle ends litter a nest below.
          text: They keep each other warm, and so have lasted. One will follow whoever feeds it fat, and light any place pointed at.
          hides: Under the drip of wax
          folk: Coaxing one on to a finger
          beast: Under the perch, spattered with wax
        - name: The cold store
          draw: [1 shelves wall]
          seen: Small tools lie on **shelves** of ice. Beside each is a picture of it in a nest, and then with wings.
          text: Hatched, a whistle makes a sentry, a fish hook a fetcher, and a bandage a nurse that heals 1d4 <term hp>. All are here.
          hides: Frozen into the top shelf
          folk: Choosing, with hands tucked in armpits
          beast: Licking the ice
        - name: The faithful sitter
          draw: [1 nest centre, 1 body on]
          seen: A **skeleton** is curled in a nest of blankets. A little silver bird tugs at its sleeve, again and again.
          text: The bird is a wedding ring (<coins 35>), and turns back if lifted from the hot floor. Hatched again, it flies to its hatcher's beloved.
          hides: Beneath the skeleton
          folk: Tucking the blankets in
          beast: Curled up with the bones
        - name: The hot stones
          draw: [1 hearth wall]
          seen: Round **stones** bake in a glowing cleft, beside padded slings. One, left in its sling, has grown legs and is standing up.
          text: A hot stone in a hat hatches anything while its owner walks, and keeps a chick going for three hours.
          hides: Behind the stones, to be raked out
          folk: Juggling a stone into a sling
          beast: Basking along the cleft
        - name: The elder shell
          draw: [1 egg centre]
          seen: Half an **eggshell** lies here, as big as a boat and blue as noon. Down is heaped inside it, still warm.
          text: An older chick left it. A pinch of the down is a whole nest, and hatches a thing in one round. There are three pinches.
          hides: Under the shell's rim
          folk: Asleep in the shell
          beast: Sneezing in the down
        - name: The fighting ring
          draw: [1 circle centre]
          seen: Two nests face each other across a ring of sand. In it lie **knives** with broken wings, and many small three-toed tracks.
          text: One knife is sound. Hatched, it flies at whatever its mother points to, and attacks as a dagger each round.
          hides: Under the sand, where the stakes were buried
          folk: Breathing hard on a nested knife
          beast: Scratching up the sand
        - name: The pebble flock
          draw: [1 rubble centre]
          seen: Hundreds of **pebbles** run about on legs, over a hot floor strewn with straw. Those that stray to the cold edge stop.
          text: They get underfoot. Anyone who runs here must <save dex> or fall. A cold one, hatched again, trips whoever it is told to.
          hides: Under the thickest huddle
          folk: Shuffling along without lifting a foot
          beast: Covered in roosting pebbles
      specials:
        - name: The candling lamp
          draw: [1 lamp centre]
          seen: A fierce **lamp** burns behind a screen with one hole. A stone held in a clamp there shows a curled chick inside.
          text: Anything held to the hole shows what it would hatch into, and so what it is for, magic and curses included. A person shows what they will become. The oil is enough for five looks.
        - name: The keepers' cradle
          draw: [1 nest centre]
          seen: A **nest** of golden down is just the size for a person. Beside it lies a hollow shell in the shape of a man.
          text: Whoever sleeps an hour in it hatches out of their old skin, free of scars, poison and disease. For a day they must <save wis> to disobey the first face that they see. It works once for each.
      traps:
        - name: The quiver nest
          seen: '**Arrowheads** rustle in a warm nest overhead. A painted scowling face hangs in front of them.'
          text: They have hatched, and take the painting for their mother. Whoever comes within ten feet of it is mobbed for <damage 1d6>, unless they can <save dex>.
          avoid: Throw cold water on the nest, or keep away.
        - name: The down drift
          seen: Hot **down** lies waist deep. Empty purses lie on top, pecked open from inside.
          text: Waders' purses become nests. A turn later, a tenth of their coins hatch in the dark, see nobody, and run off to the nearest hoard.
          avoid: Carry purses overhead, or follow the coins.
      dressing:
        - A button with legs runs along the wall, cheeping for its coat.
        - A slow tapping comes through the warm rock, like a beak on a shell.
        - Wisps of down drift here, each as big as a cat.
        - Every hollow has been lined with straw, and holds a cracked pebble.
      dungeon-treasures:
        - {text: "a piece of sky-blue eggshell, rimmed with gold as a bowl (<coins 160>)", bulky: true}
        - a jewelled brooch that has hatched so often that it has kept its feet (<coins 190>)
