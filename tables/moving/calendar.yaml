seasons:
  - {name: spring, tone: plain, needs: [spring]}
  - {name: summer, tone: plain, needs: [summer]}
  - {name: autumn, tone: plain, needs: [autumn]}
  - {name: winter, tone: plain, needs: [winter]}
season-weather:
  - {id: long-night-frost, tone: plain, needs: [winter], never: [tropical], text: "A hard frost that lies all day in the shadows"}
feasts:
  - name: New Fire
    tone: plain
    text: Every hearth is put out at dusk and lit again from one brand. A stranger who carries it to an outlying house eats there free for a year.
