package node

// Sign signs a note with the node's key. The purpose keeps a signature made for one use from serving another.
func (n *Node) Sign(purpose string, note []byte) ([]byte, error) {
	return n.config.Key.Sign(append([]byte(purpose), note...))
}

// Signed reports whether this very node made the signature.
func (n *Node) Signed(purpose string, note, signature []byte) bool {
	ok, err := n.config.Key.GetPublic().Verify(append([]byte(purpose), note...), signature)
	return ok && err == nil
}
