export const Credits = () => (
  <>
    <p>Infight is open source. Its art is SVG, and its sounds and music are synthesized as it loads.</p>
    <p>
      It is built on bitECS, Phaser, matter-js, Howler, Preact and zod, and set in Chakra Petch. Thanks to all who make
      them.
    </p>
    <div class="links">
      <a href="THIRD-PARTY-NOTICES.md" target="_blank" rel="noreferrer">
        Third-party notices and licenses
      </a>
    </div>
  </>
);
