// Package packaging holds the templates that scripts/package-*.sh fill in, and
// the tests of those scripts. Nothing imports it.
package packaging
