# A small premise. docs/premises.md explains each field.
premises:
  - name: the Long Thirst
    cast: {diviner: person she}
    opening: >-
      The wells have been sinking a hand's breadth every week. Water is sold by the cup.
      Only at <source> is the ground still green.
    source:
      name: the Green Acre
      seen: One field of wet grass stands in miles of dust, with a wellhead at its centre.
      theme: mine
    truths:
      - text: <diviner> has dug down to the spring of all springs, and put a tap on it.
        endings:
          - name: Break the tap
            how: One blow of a hammer will do it.
            price: A year's water comes back in a night, and <near> is washed away.
      - text: Something under <source> is drinking, and <diviner> keeps it asleep by letting it.
        endings:
          - name: Stop its mouth
            how: Roll the wellhead down the shaft.
            price: It wakes.
    clock:
      - {day: 30, deed: The well of <home> runs dry., sign: Carts leave at dawn with empty barrels.}
    hooks:
      - <home.ruler> wants to know why <diviner> came home with wet boots.
    pieces:
      landmarks:
        - name: the Spliced Rope
          needs: [faint]
          text: The rope of this well has been lengthened nine times. The last length is plaited from shirts.
        - name: the Leaning Reeds
          needs: [strong]
          text: Dead reeds have pulled their roots half out of the ground, all towards the <source.direction>.
      situations:
        - name: The water seller
          cast: {seller: person}
          seen: <seller> is asleep on a cart of dripping barrels.
          twists:
            - needs: [truth-1]
              truth: <seller.first> buys from <diviner>, and has seen the tap.
            - needs: [truth-2]
              truth: <seller.first> steals from <source>, and has heard the swallowing.
